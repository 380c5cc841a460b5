package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Costs;
import breadth.search.Search;
import breadth.search.Space;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.play.Move;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Solver;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each kernel and pruned solver to a search of the puzzle's rules that skips nothing. */
class OverridesTest {
  @ParameterizedTest
  @CsvSource({
    "bloxorz,300,14",
    "circuit,300,12",
    "nightmare,200,9",
    "pushing-boxes,300,7",
    "sokoban pushes-moves,60,6",
    "sokoban pushes,60,6",
    "sokoban moves,60,6"
  })
  void theyFindTheCostThatTheRulesDo(String name, int count, int side) {
    Problem puzzle = Fixtures.puzzle(name);
    for (ParsedInput board : new Inputs(puzzle, 4).mixed(count, side)) {
      agree(puzzle.read(board.text()).get(0));
    }
  }

  @Test
  void theSweepsFindTheDistancesThatTheRulesDo() {
    Problem puzzle = Fixtures.puzzle("matrix-distance");
    for (ParsedInput board : new Inputs(puzzle, 4).mixed(200, 20)) {
      assertThat(Fixtures.output(puzzle, Lines.of("f", board.text()), true))
          .isEqualTo(Fixtures.output(puzzle, Lines.of("f", board.text()), false));
    }
  }

  /** From the start, and from where a few moves lead, which is where the page asks from. */
  private static <S> void agree(Game<?, S> game) {
    S state = game.starts().get(0);
    assertThat(Solver.result(game, Fixtures.NONE).answer().map(Optimum::score))
        .as(game.parsedInput().text())
        .isEqualTo(byRules(game, state));
    Random random = new Random(1);
    for (int step = 0; step < 3; step++) {
      // Asking for a route's score replays it through the rules.
      assertThat(Solver.routeFrom(game, state, Fixtures.NONE).answer().map(Optimum::score))
          .as("%s from %s", game.parsedInput().text(), state)
          .isEqualTo(byRules(game, state));
      List<Move<S>> moves = game.choices(state).moves();
      state = moves.isEmpty() ? state : moves.get(random.nextInt(moves.size())).next();
    }
  }

  private static <S> Optional<Score> byRules(Game<?, S> game, S start) {
    Space<S> rules =
        (state, moves) ->
            game.choices(state)
                .moves()
                .forEach(move -> moves.add(0, move.next(), move.cost(), move.secondCost()));
    return Search.ofObjects(rules)
        .costs(Costs.ANY)
        .from(start)
        .routeToAny(game::isGoal)
        .answer()
        .map(route -> new Score(route.cost(), route.secondCost()));
  }
}
