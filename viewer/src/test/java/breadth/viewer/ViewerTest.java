package breadth.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.search.Limits;
import breadth.toolkit.batch.BoardNumbers;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewerTest {
  private static final Problem MAZE =
      new Problem("maze", new Maze(grid -> Answer.cost().orElse("-1")));
  private final List<String> messages = new ArrayList<>();

  private PageContents record(Limits limits, Optional<Comparison> comparison) {
    return new Viewer(MAZE, limits, messages::add)
        .record("in", Lines.of("in", "1 4\nS..T\n"), BoardNumbers.ALL, comparison);
  }

  private static Optional<Comparison> output(String text, Optional<String> failure) {
    return Optional.of(new Comparison("out", text.getBytes(UTF_8), false, true, failure));
  }

  @Test
  void aRightOutputNeedsNoMessage(@TempDir Path folder) throws IOException {
    PageContents page = record(Limits.defaults(), output("3\n", Optional.empty()));
    assertThat(messages).isEmpty();
    assertThat(page.anyRefused() || page.anyStopped()).isFalse();
    assertThat(Page.isOurs(Files.writeString(folder.resolve("page.html"), page.html()))).isTrue();
  }

  @Test
  void aWrongOutputIsReported() {
    record(Limits.defaults(), output("4\n", Optional.empty()));
    assertThat(messages).singleElement().asString().startsWith("Wrong: board 1: ");
  }

  @Test
  void aProgramsFailureTakesTheVerdictsPlaceAndNeverBecomesMarkup() {
    PageContents page = record(Limits.defaults(), output("", Optional.of("<marquee>Crash")));
    assertThat(messages).containsExactly("<marquee>Crash");
    assertThat(page.html()).doesNotContain("<marquee>");
  }

  @Test
  void aStoppedSearchIsStillShown() {
    PageContents page = record(Limits.defaults().maxCost(1), Optional.empty());
    assertThat(page.anyStopped()).isTrue();
    assertThat(page.isEmpty()).isFalse();
    assertThat(messages).singleElement().asString().startsWith("Board 1 stopped at the cost limit");
  }
}
