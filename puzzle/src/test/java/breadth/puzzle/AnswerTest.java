package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer.Kind;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AnswerTest {
  @Test
  void eachQuestionSaysWhatItNeeds() {
    assertThat(needs(Answer.cost(), Kind.COST)).isEqualTo("{cost} goal");
    assertThat(needs(Answer.bestRoute(), Kind.BEST_ROUTE)).isEqualTo("{route} goal route");
    assertThat(needs(Answer.firstRoute(), Kind.FIRST_ROUTE)).isEqualTo("{route} goal route");
    assertThat(needs(Answer.anyRoute(), Kind.ANY_ROUTE)).isEqualTo("{route} goal route");
    assertThat(needs(Answer.greatest(), Kind.GREATEST)).isEqualTo("{cost}");
    assertThat(needs(Answer.greatestTo(List.of()), Kind.GREATEST)).isEqualTo("{cost} table");
    assertThat(needs(Answer.distances(), Kind.DISTANCES)).isEqualTo(" table");
    assertThat(needs(Answer.distancesTo(List.of()), Kind.DISTANCES)).isEmpty();
  }

  @Test
  void eachSettingKeepsTheOthersAndLeavesTheOriginalAlone() {
    Answer plain = Answer.cost();
    Answer full =
        plain
            .saying("= {cost}")
            .orElse("NO")
            .separatedBy(",")
            .within(9)
            .counting("push", "move")
            .orRoute()
            .inEitherCase();
    assertThat(settings(full.within(8)))
        .containsExactly(
            "= {cost}",
            Optional.of("NO"),
            Optional.of(","),
            8L,
            List.of("push", "move"),
            true,
            true);
    assertThat(settings(plain))
        .containsExactly(
            "{cost}", Optional.empty(), Optional.empty(), Long.MAX_VALUE, List.of(), false, false);
    assertThat(plain.counting("turn").units()).containsExactly("turn");
    List<Cell> cells = List.of(new Cell(1, 2));
    assertThat(Answer.greatestTo(cells).orElse("NO").targets()).contains(cells);
    assertThat(Answer.distancesTo(cells).orElse("NO").listed()).contains(cells);
  }

  private static String needs(Answer answer, Kind kind) {
    assertThat(answer.kind()).isEqualTo(kind);
    return answer.words()
        + (answer.needsGoal() ? " goal" : "")
        + (answer.isRoute() ? " route" : "")
        + (answer.needsTable() ? " table" : "");
  }

  private static List<Object> settings(Answer answer) {
    return List.of(
        answer.words(),
        answer.impossible(),
        answer.separator(),
        answer.mostCost(),
        answer.units(),
        answer.takesRoute(),
        answer.ignoresCase());
  }
}
