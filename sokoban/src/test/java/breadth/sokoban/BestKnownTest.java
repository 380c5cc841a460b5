package breadth.sokoban;

import static breadth.sokoban.Fixtures.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Puzzle;
import breadth.puzzle.override.Incumbent;
import breadth.puzzle.override.OwnSolver;
import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.toolkit.builtin.OwnReader;
import breadth.toolkit.check.OutputFormat;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.Unproved;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a saved route, whatever the solver does. */
class BestKnownTest {
  private static final String ROOM = "######|#@$ .#|#    #|######|";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          pushes-moves => durr => 2 => 2 pushes, the fewest; 4 moves, not proved|duRR
          pushes-moves => 2(du)2R||Solution|duRRlr => 1 => 2 pushes in 4 moves, not proved|duRR
          pushes => duRR => 1 => 2 pushes in 4 moves, not proved|duRR
          moves => duRR => 1 => 4 moves with 2 pushes, not proved|duRR
          moves => RR => 2 => 2 moves, the fewest; 2 pushes, not proved|RR
          """)
  void aStoppedSearchSaysWhatIsProved(String measure, String saved, int bound, String lines) {
    Game<?, ?> game = game(measure, saved, new Outcome.Stopped<>(Limit.TIME, bound));
    Incumbent incumbent = new Incumbent();
    Outcome.Stopped<?> stop = (Outcome.Stopped<?>) Solver.solve(game, NONE, incumbent);
    String output =
        String.join("|", OutputLines.of(1, stop, Unproved.of(game, stop, incumbent).orElseThrow()));
    assertThat(output)
        .isEqualTo("Level 1|Stopped: time limit reached; lower bound " + bound + "|" + lines + "|");

    boolean isBest = measure.equals("pushes") || lines.endsWith("|RR");
    assertThat(judge(measure, output))
        .isEqualTo(isBest ? Verdict.Kind.RIGHT : Verdict.Kind.NOT_BEST);
    assertThat(judge(measure, output.replace("2 pushes", "3 pushes")))
        .isNotEqualTo(Verdict.Kind.RIGHT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"R", "RRR", "URR", "2000000(du)RR"})
  void aRouteThatIsNoSolutionIsNotUsed(String saved) {
    Incumbent incumbent = new Incumbent();
    Solver.solve(game("moves", saved, new Outcome.Stopped<>(Limit.TIME, 0)), NONE, incumbent);
    assertThat(incumbent.best()).isEmpty();
  }

  @Test
  void aRouteIsNeverMadeWorse() {
    assertThat(
            Solver.route(game("pushes", "RR", new Outcome.Found<>("duRR")), NONE)
                .orElseThrow()
                .route())
        .isEqualTo("RR");
    assertThat(
            Solver.route(game("pushes", "duRR", new Outcome.Stopped<>(Limit.TIME, 2)), NONE)
                .orElseThrow()
                .route())
        .isEqualTo("duRR");
    assertThatThrownBy(() -> Solver.route(game("moves", "RR", new Outcome.Unreachable<>()), NONE))
        .hasMessageContaining("ruled out a route that wins");
  }

  @Test
  void aKnownRouteDecidesWhatItCan() {
    Game<?, ?> game = game("moves", "RR", new Outcome.Stopped<>(Limit.TIME, 0));
    Map.of(
            "duRR",
            Verdict.Kind.NOT_BEST,
            "Impossible",
            Verdict.Kind.FALSE_IMPOSSIBLE,
            "RR",
            Verdict.Kind.UNDECIDED)
        .forEach((output, kind) -> assertThat(judge(game, output)).isEqualTo(kind));
  }

  private static Verdict.Kind judge(String measure, String output) {
    return judge(Fixtures.sokoban(measure).reader(Fixtures.file(ROOM)).next(), output);
  }

  private static Verdict.Kind judge(Game<?, ?> game, String output) {
    Referee referee = new Referee(new Problem("sokoban", game.puzzle()), Fixtures.file(output));
    return OutputVerdict.on(CaseReader.of(List.of(game)), referee, Strictness.JUDGE)
        .verdict()
        .kind();
  }

  /** Sokoban, with a solver that always ends in one way. */
  private static Game<?, ?> game(String measure, String saved, Outcome<String> outcome) {
    Sokoban real = (Sokoban) Fixtures.sokoban(measure).puzzle();
    Object fake =
        Proxy.newProxyInstance(
            BestKnownTest.class.getClassLoader(),
            new Class<?>[] {OwnSolver.class, OwnReader.class, OutputFormat.class},
            (self, method, args) -> {
              if (!method.getName().equals("route")) {
                return method.invoke(real, args);
              }
              Warehouse level = (Warehouse) args[0];
              real.offer(level, level.saved(), (Incumbent) args[3]);
              return Optional.of(outcome);
            });
    return new Problem("sokoban", (Puzzle<?, ?>) fake)
        .reader(Fixtures.file(ROOM + "Solution|" + saved))
        .next();
  }
}
