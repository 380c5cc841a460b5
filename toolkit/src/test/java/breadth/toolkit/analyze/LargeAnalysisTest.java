package breadth.toolkit.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.rules.Problem;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large space has its best routes counted in another way than a small one. */
class LargeAnalysisTest {
  /** A binary tree. Its first two leaves win, and the root has two moves to their side. */
  private static final class Tree implements Puzzle<Integer, Integer> {
    @Override
    public Format<Integer> input() {
      return Format.of(in -> 1 << in.number("DEPTH", 2, 20));
    }

    @Override
    public List<Integer> starts(Integer firstLeaf) {
      return List.of(1);
    }

    @Override
    public void moves(Integer firstLeaf, Integer node, MoveList<Integer> moves) {
      if (node < firstLeaf) {
        moves.add("L", 2 * node);
        moves.add("R", 2 * node + 1);
      }
      if (node == 1) {
        moves.add("l", 2);
      }
    }

    @Override
    public boolean isGoal(Integer firstLeaf, Integer node) {
      return node / 2 == firstLeaf / 2;
    }

    @Override
    public Answer answer(Integer firstLeaf) {
      return Answer.cost();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 20})
  void bestRoutesAreCountedAndComeFirst(int depth) {
    Problem tree = new Problem("tree", new Tree());
    Map<String, Object> facts =
        Analysis.of(tree, tree.read(depth + "\n").get(0), false, Limits.defaults(), new Incumbent())
            .facts()
            .asMap();
    assertThat(facts.keySet()).startsWith(Analysis.SOLUTIONS, Analysis.STATES);
    assertThat(facts)
        .containsEntry(Analysis.SOLUTIONS, BigInteger.valueOf(4))
        .containsEntry(Analysis.STATES, (2L << depth) - 1);
  }
}
