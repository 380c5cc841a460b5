package breadth.toolkit.solve;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.Guided;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.puzzle.Symmetric;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two ways to solve a board whose states do not fit in memory. */
class LessMemoryTest {
  /** Writes 16 letters, and wins with any word that has no A. */
  private static class Words implements Puzzle<Integer, String> {
    @Override
    public Format<Integer> input() {
      return Format.of(in -> in.count("N", 1, 20));
    }

    @Override
    public List<String> starts(Integer length) {
      return List.of("");
    }

    @Override
    public void moves(Integer length, String word, MoveList<String> moves) {
      moves.add("A", word + "A");
      moves.add("B", word + "B");
    }

    @Override
    public boolean isGoal(Integer length, String word) {
      return word.length() == length && !word.contains("A");
    }

    @Override
    public Answer answer(Integer length) {
      return Answer.cost();
    }
  }

  private static final class GuidedWords extends Words implements Guided<Integer, String> {
    @Override
    public int lowerBound(Integer length, String word) {
      return 0;
    }
  }

  private static final class SortedWords extends Words implements Symmetric<Integer, String> {
    @Override
    public String canonical(Integer length, String word) {
      return word.replace("B", "") + word.replace("A", "");
    }
  }

  private static Outcome<Long> cost(Words puzzle, Limits limits) {
    return Solver.route(new Problem("words", puzzle).read("16").get(0), limits.maxBytes(50_000))
        .map(solution -> solution.score().cost());
  }

  @Test
  void aGuidedOrSymmetricPuzzleIsSolvedWhereAPlainOneStops() {
    assertThat(cost(new Words(), Limits.defaults()))
        .isInstanceOfSatisfying(
            Outcome.Stopped.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.MEMORY));
    assertThat(cost(new GuidedWords(), Limits.defaults()).answer()).contains(16L);
    assertThat(cost(new SortedWords(), Limits.defaults()).answer()).contains(16L);
  }

  @Test
  void aSearchThatCanGetMoreMemoryStopsToAskForIt() {
    Game<?, ?> game = new Problem("words", new GuidedWords()).read("16").get(0);
    assertThat(Solver.route(game.withoutDeepening(), Limits.defaults().maxBytes(50_000)))
        .isInstanceOf(Outcome.Stopped.class);
  }

  @Test
  void aLaterStopGivesTheBoundSoFar() {
    assertThat(cost(new GuidedWords(), Limits.defaults().maxStates(20_000)))
        .isEqualTo(new Outcome.Stopped<>(Limit.STATES, 13));
  }
}
