package breadth.toolkit.trial;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.toolkit.Graph;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnusedVariable") // The fields are read by reflection.
class SharedDataTest {
  private static class Base {
    int inherited;
  }

  private static final class Box extends Base {
    final Box self = this;
  }

  private static final class Holder extends Line {
    final Object held;

    Holder(Object held) {
      this.held = held;
    }
  }

  private static <T> List<String> changesAfter(T held, Consumer<T> change) {
    SharedData shared = new SharedData(new Holder(held), List.of(Holder.class, Box.class));
    assertThat(shared.hasChanged()).isFalse();
    change.accept(held);
    assertThat(shared.hasChanged()).isEqualTo(!shared.changedFields().isEmpty());
    return shared.changedFields();
  }

  @Test
  void aChangeDeepInAFieldIsSeen() {
    assertThat(
            List.of(
                changesAfter(new int[2][2], rows -> rows[1][1] = 1),
                changesAfter(new char[] {'a', 'b'}, row -> Arrays.fill(row, 'b')),
                changesAfter(new boolean[1], row -> row[0] = true),
                changesAfter(new String[1], row -> row[0] = "a"),
                changesAfter(new ArrayList<>(List.of(1, 2)), Collections::reverse),
                changesAfter(new HashMap<>(Map.of(1, 2)), map -> map.put(1, 3)),
                changesAfter(new HashSet<List<Integer>>(), set -> set.add(List.of())),
                changesAfter(new BitSet(), bits -> bits.set(3)),
                changesAfter(new StringBuilder(), text -> text.append('a')),
                changesAfter(new Box(), box -> box.inherited++)))
        .containsOnly(List.of("Holder.held"));
  }

  @Test
  void aMapThatIsMadeForThreadsMayChange() {
    assertThat(changesAfter(new ConcurrentHashMap<Integer, Integer>(), map -> map.put(1, 2)))
        .isEmpty();
  }

  @Test
  void aChangeToABoardIsSeen() {
    Graph graph = new Graph(Answer.cost());
    Game<?, ?> game = graph.problem().read(Graph.board("0 1 1 0 a")).get(0);
    List<Graph.Edge> edges = new ArrayList<>();
    @SuppressWarnings("unchecked")
    Game<?, ?> changeable = ((Game<List<Graph.Edge>, ?>) game).on(edges);
    SharedData shared = new SharedData(graph, List.of());
    shared.watch(changeable, () -> {});
    assertThat(shared.hasChanged()).isFalse();
    shared.watch(changeable, () -> edges.add(new Graph.Edge(2, 3, 1, 0, "a")));
    assertThat(shared.hasChanged()).isTrue();
  }
}
