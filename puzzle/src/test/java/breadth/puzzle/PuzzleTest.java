package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a puzzle gets from the methods that it leaves out. */
class PuzzleTest {
  private record Pair(Object first, Object second) {
    static final Cell NOT_A_COMPONENT = new Cell(9, 9);
  }

  private static class Plain implements Puzzle<Object, Object> {
    @Override
    public Format<Object> input() {
      return Format.of(in -> in.number("N", 1, 9));
    }

    @Override
    public List<Object> starts(Object board) {
      return List.of(board);
    }

    @Override
    public void moves(Object board, Object state, MoveList<Object> moves) {
      moves.add("a", "A");
      moves.add("b", "B", 5);
      moves.refuse("c", () -> "is not allowed");
    }

    @Override
    public Answer answer(Object board) {
      return Answer.cost();
    }
  }

  private static final class TwoEnded extends Plain implements Bidirectional<Object, Object> {
    @Override
    public List<Object> goals(Object board) {
      return List.of("A");
    }

    @Override
    public void movesInto(Object board, Object state, MoveList<Object> moves) {}
  }

  private final Plain puzzle = new Plain();

  @Test
  void gridsAndCellsAreFoundInsideRecordsAndLists() {
    Grid grid = Grid.blank(1, 1);
    Cell one = new Cell(0, 1);
    Cell two = new Cell(2, 0);
    assertThat(puzzle.grid(grid)).containsSame(grid);
    assertThat(puzzle.grid(new Pair(new Pair(3, grid), Grid.blank(2, 2)))).containsSame(grid);
    assertThat(puzzle.grid("text")).isEmpty();
    assertThat(puzzle.cells(grid, new Pair(List.of(one, two), new Pair(null, one))))
        .containsExactly(one, two, one)
        .doesNotContain(Pair.NOT_A_COMPONENT);
  }

  @Test
  void aStateIsItsOwnKeyAndText() {
    assertThat(puzzle.visitedKey(1, "state")).isEqualTo("state");
    assertThat(puzzle.show(1, 42)).isEqualTo("42");
    assertThat(puzzle.inputFrom(1, 42)).isEmpty();
    assertThat(puzzle.traps()).isEmpty();
  }

  @Test
  void onlyAPuzzleThatListsItsGoalsKnowsWhatWins() {
    assertThatThrownBy(() -> puzzle.isGoal(1, "A")).hasMessageContaining("write isGoal");
    assertThat(new TwoEnded().isGoal(1, "A")).isTrue();
    assertThat(new TwoEnded().isGoal(1, "B")).isFalse();
  }

  @Test
  void aMoveCostsOneUnlessItSaysOtherwise() {
    List<String> added = new ArrayList<>();
    puzzle.moves(1, 1, (name, next, cost, second) -> added.add(name + next + cost + second));
    assertThat(added).containsExactly("aA10", "bB50");
  }
}
