package breadth.toolkit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteadinessCheckTest {
  /** Rules in which one thing changes when a test says so. */
  private static class Fickle extends Line {
    final String what;
    boolean hasChanged;

    Fickle(String what, boolean hasChanged) {
      this.what = what;
      this.hasChanged = hasChanged;
    }

    boolean changes(String thing) {
      return hasChanged && what.equals(thing);
    }

    @Override
    public List<Object> starts(Integer end) {
      return changes("starts") ? List.of(0, 1) : List.of(changes("start") ? 1 : 0);
    }

    @Override
    public void moves(Integer end, Object at, MoveList<Object> moves) {
      int next = changes("target") ? 0 : changes("unknown") ? -1 : (int) at + 1;
      for (String name : changes("order") ? List.of("b", "a") : List.of("a", "b")) {
        if (!changes("moves")) {
          moves.add(name, next, changes("cost") ? 2 : 1);
        }
      }
    }

    @Override
    public boolean isGoal(Integer end, Object at) {
      return changes("goal") ? at.equals(1) : super.isGoal(end, at);
    }

    @Override
    public Answer answer(Integer end) {
      return Answer.cost().orElse(changes("answer") ? "NO" : "-1");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          start   | starts gives other states when it is asked again. | The rules must not change
          starts  | starts gives other states when it is asked again. | The rules must not change
          goal    | isGoal gives another answer for 1 when            | The rules must not change
          moves   | moves lists 'a b', but it lists nothing when      | The rules must not change
          order   | From 0, moves lists 'a b', but it lists 'b a'     | List the moves in one fixed order
          target  | they lead to other states or have other costs     | The rules must not change
          cost    | they lead to other states or have other costs     | The rules must not change
          unknown | other costs when it is asked again.               | Two states that hold the same values
          """)
  void rulesThatSayAnotherThingWhenAskedAgainAreRefused(String what, String seen, String advice) {
    Fickle rules = new Fickle(what, false);
    StateGraph<?> graph = rules.graph(3);
    SteadinessCheck.askAgain(graph);
    rules.hasChanged = true;
    assertThatThrownBy(() -> SteadinessCheck.askAgain(graph))
        .isInstanceOf(BrokenContract.class)
        .hasMessageContainingAll(seen, "\n" + advice);
  }

  @ParameterizedTest
  @CsvSource({
    "answer,answer gives another answer",
    "goal,isGoal gives another answer for 1",
    "order,but it lists 'b a'"
  })
  void aSecondCopyMustAgreeWithTheFirst(String what, String seen) {
    StateGraph<?> graph = new Fickle(what, false).graph(3);
    SteadinessCheck.compare(graph, new Fickle(what, false).graph(3), List.of());
    StateGraph<?> copy = new Fickle(what, true).graph(3);
    assertThatThrownBy(() -> SteadinessCheck.compare(graph, copy, List.of()))
        .hasMessageContainingAll(seen + " in another run", "one fixed order");
    assertThatThrownBy(() -> SteadinessCheck.compare(graph, copy, List.of("A.x", "A.y")))
        .hasMessageContainingAll(seen + " after other boards", "The field A.x or A.y is shared");
  }

  @Test
  void aBoardThatIsTooLargeToExploreIsStillAskedAgain() {
    assertThatCode(() -> SteadinessCheck.askAgain(new Line().graph(500)))
        .doesNotThrowAnyException();
  }

  @Test
  void anUntriedPuzzleThatChangesAStateIsRefused() {
    Line appending =
        new Line() {
          final List<Integer> path = new ArrayList<>();

          @Override
          public List<Object> starts(Integer end) {
            return List.of(path);
          }

          @Override
          public void moves(Integer end, Object at, MoveList<Object> moves) {
            path.add(1);
          }
        };
    assertThatThrownBy(() -> new Problem("line", appending, Trust.UNTRIED).read("3"))
        .hasMessageContaining("A state was changed after it was made, and is now [1].");
  }

  @Test
  void anUntriedPuzzleThatKeepsABoardInAFieldIsRefusedAtTheNextBoard() {
    Line forgetful =
        new Line() {
          int lastEnd;

          @Override
          public Format<Integer> input() {
            return Format.<Integer>of(in -> lastEnd = in.number("N", 1, 9)).untilEnd();
          }

          @Override
          public boolean isGoal(Integer end, Object at) {
            return at.equals(lastEnd);
          }
        };
    Problem problem = new Problem("line", forgetful, Trust.UNTRIED);
    assertThat(problem.read("3")).hasSize(1);
    assertThatThrownBy(() -> problem.read("3\n2"))
        .hasMessageContainingAll("after the next board is read", "A static field is shared");
  }
}
