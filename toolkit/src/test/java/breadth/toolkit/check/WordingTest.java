package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an output format shows about where an answer ends. A bar is a line break. */
class WordingTest {
  @ParameterizedTest
  @CsvSource({
    "{route}, '', false, true, false, false",
    "{route}, ' ', true, true, true, false",
    "{route}, |, true, false, false, true",
    "{route}|, |, true, true, true, false",
    "{route}, ;|, false, true, false, false",
    "|{route}, |, true, false, false, false",
    "{moves} {route}, |, true, false, false, false",
    "{moves} {route}, ' ', true, true, false, false"
  })
  void theEndOfARoute(
      String format,
      String separator,
      boolean hasSpacedMoves,
      boolean endsWithLine,
      boolean isBare,
      boolean runsTogether) {
    Wording wording =
        new Wording(
            Answer.bestRoute()
                .saying(format.replace('|', '\n'))
                .separatedBy(separator.replace('|', '\n')));
    assertThat(
            List.of(
                wording.hasSpacedMoves,
                wording.endsWithLine,
                wording.isBare,
                wording.runsRoutesTogether()))
        .containsExactly(hasSpacedMoves, endsWithLine, isBare, runsTogether);
  }

  @ParameterizedTest
  @CsvSource({
    "#{case} {route}, #{case} NO, true",
    "#{case} {route}, NO, false",
    "{route} #{case}, #{case} NO, false"
  })
  void labelsCountOnlyIfEveryAnswerBeginsWithOne(String format, String orElse, boolean hasLabels) {
    assertThat(new Wording(Answer.bestRoute().saying(format).orElse(orElse)).hasLabels)
        .isEqualTo(hasLabels);
  }

  @Test
  void boardsShareAWordingOnlyIfTheirFormatsAreTheSame() {
    Answer answer = Answer.bestRoute();
    Wording wording = new Wording(answer);
    assertThat(wording.isFor(answer.within(3))).isTrue();
    assertThat(List.of(answer.saying("{route}."), answer.orElse("NO"), answer.separatedBy(" ")))
        .noneMatch(wording::isFor);
  }

  @Test
  void spacingCountsTheLineFeedsAroundTheWords() {
    assertThat(Spacing.of("\na\nb\n\n")).isEqualTo(new Spacing(1, 3, false));
    assertThat(Spacing.of("\n")).isEqualTo(new Spacing(0, 2, true));
  }
}
