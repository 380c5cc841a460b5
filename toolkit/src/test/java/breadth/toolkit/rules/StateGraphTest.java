package breadth.toolkit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.puzzle.MoveList;
import breadth.search.Limits;
import breadth.toolkit.rules.StateGraph.Edge;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateGraphTest {
  @Test
  void statesAreNumberedAsTheyAreMetAndPlayEndsAtAGoal() {
    StateGraph<?> graph = new Line().graph(3);
    assertThat(List.of(graph.size(), graph.expanded())).containsExactly(4, 4);
    assertThat(graph.starts()).containsExactly(0);
    assertThat(graph.edges(1)).containsExactly(new Edge("L", 0, 1, 0), new Edge("R", 2, 1, 0));
    assertThat(graph.edges(3)).isEmpty();
    assertThat(graph.pathTo(3)).containsExactly(0, 1, 2, 3);
    assertThat(graph.depth(3)).isEqualTo(3);
    assertThat(graph.costsFromStarts()).containsExactly(0, 1, 2, 3);
    assertThat(graph.costsToGoals()).containsExactly(3, 2, 1, 0);
  }

  @Test
  void exploringStopsAtEachLimit() {
    assertThat(new Line().graph(500).size()).isEqualTo(101);
    assertThat(
            StateGraph.of(new Line().game(9), 100, Limits.defaults().cancelWhen(() -> true))
                .expanded())
        .isZero();
    Line near =
        new Line() {
          @Override
          public Answer answer(Integer end) {
            return Answer.cost().within(4);
          }
        };
    assertThat(near.graph(500).size()).isEqualTo(6);
    Line manyStarts =
        new Line() {
          @Override
          public List<Object> starts(Integer end) {
            return IntStream.range(0, 300).<Object>mapToObj(at -> at).toList();
          }
        };
    assertThat(manyStarts.graph(500).size()).isEqualTo(101);
  }

  @Test
  void rulesThatThrowLeaveWhatWasExploredBefore() {
    Line fragile =
        new Line() {
          @Override
          public void moves(Integer end, Object at, MoveList<Object> moves) {
            moves.add("R", at.equals(2) ? null : (Object) ((int) at + 1));
          }
        };
    assertThat(fragile.graph(9).expanded()).isEqualTo(2);
  }
}
