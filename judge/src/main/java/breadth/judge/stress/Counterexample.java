package breadth.judge.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The smallest input that was found on which a program fails.
 *
 * @param moreTime how long to shrink for next time, if time ran out while there was more to try
 * @param limits for the search that finds each right answer
 */
public record Counterexample(
    TestRun testRun, Optional<String> likelyCause, Optional<Duration> moreTime, Limits limits) {
  /** The board that was answered wrongly, from 1, or the last one if that is not known. */
  public int boardNumber() {
    int blamed = testRun.outputVerdict().board();
    return blamed > 0 ? blamed : testRun.boards().size();
  }

  /** The board of that {@link #boardNumber}. */
  public Game<?, ?> board() {
    return testRun.boards().get(boardNumber() - 1);
  }

  public Outcome<Solution> rightAnswer() {
    return Solver.solve(board(), limits.startingNow());
  }

  /** The right route as a picture for each move. Empty unless the route crosses itself. */
  public List<String> moveByMove() {
    return board().guard(() -> MoveByMove.of(board(), limits.startingNow()));
  }

  public JsonFields fields() {
    JsonFields fields =
        new JsonFields()
            .with(
                "verdict",
                testRun
                    .heading()
                    .toLowerCase(Locale.ROOT)
                    .replaceFirst(" of .*", "")
                    .replace(' ', '-'))
            .with("reason", testRun.outputVerdict().reason());
    if (testRun.outputVerdict().board() > 0) {
      fields.with("case", testRun.outputVerdict().board());
    }
    likelyCause.ifPresent(cause -> fields.with("hint", cause));
    List<String> expected = new ArrayList<>();
    int number = 0;
    for (Game<?, ?> game : testRun.boards()) {
      expected.addAll(OutputLines.of(game, ++number, Solver.result(game, limits.startingNow())));
    }
    return fields
        .with("input", new String(testRun.input(), UTF_8))
        .with("output", new String(testRun.run().output(), UTF_8))
        .with("expected", String.join("\n", expected) + "\n")
        .with("stderr", testRun.run().errorTail());
  }
}
