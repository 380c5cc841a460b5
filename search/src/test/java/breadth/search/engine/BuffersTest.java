package breadth.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.table.Visited;
import breadth.search.table.VisitedBits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The engine's own containers. */
class BuffersTest {
  @Test
  void aQueueGivesTheLeastSecondCostFirstAndOfEqualsTheNewest() {
    long[] costs = new Random(1).longs(300, 0, 40).toArray();
    LayerQueue queue = new LayerQueue();
    IntStream.range(0, costs.length).forEach(n -> queue.add(n, -n, costs[n]));
    assertThat(queue.bytes()).isEqualTo(12 * 300 + 8 * 512);
    StateBuffer taken = new StateBuffer(/* keepsParents= */ true);
    List<Integer> order =
        IntStream.range(0, costs.length)
            .boxed()
            .sorted(Comparator.<Integer>comparingLong(n -> costs[n]).thenComparing(n -> -n))
            .toList();
    for (int n : order) {
      assertThat(queue.takeCheapest(taken)).isEqualTo(costs[n]);
      assertThat(new long[] {taken.states[0], taken.parents[0]}).containsExactly(n, -n);
    }
    assertThat(queue.isEmpty()).isTrue();
  }

  @Test
  void aBufferGrowsToAPowerOfTwoAndKeepsTheFirstParentOfEachNewState() {
    StateBuffer all = new StateBuffer(/* keepsParents= */ true);
    IntStream.range(0, 128).forEach(n -> all.appendIf(1, n / 2, n));
    StateBuffer copy = new StateBuffer(/* keepsParents= */ true);
    copy.append(99, -1);
    copy.appendAll(all, 64, 128);
    assertThat(List.of(all.bytes(), copy.bytes())).containsOnly(12L * 128);
    Visited visited = new VisitedBits(100);
    StateBuffer fresh = new StateBuffer(/* keepsParents= */ true);
    fresh.admit(copy, 0, copy.size, visited);
    assertThat(Arrays.copyOf(fresh.states, fresh.size)).hasSize(33).startsWith(99, 32, 33);
    assertThat(fresh.parents).startsWith(-1, 64, 66);
  }

  @Test
  void aTreeWithoutRoutesForgetsItsOldLayers() {
    StateBuffer layer = StateBuffer.withoutParents();
    IntStream.range(0, 1 << 13).forEach(n -> layer.append(n, SearchTree.NO_PARENT));
    SearchTree tree = new SearchTree(/* keepsRoutes= */ false);
    for (int depth = 0; depth < 5; depth++) {
      long previousStart = Math.max(0, tree.size() - layer.size);
      tree.addAll(layer);
      tree.closeLayer(previousStart, depth);
    }
    assertThat(tree.bytes()).isEqualTo(2L * 8 * layer.size);
  }

  @Test
  void aTreeWithRoutesKeepsEachParent() {
    StateBuffer layer = new StateBuffer(/* keepsParents= */ true);
    layer.append(7, SearchTree.NO_PARENT);
    layer.append(8, 0);
    SearchTree tree = new SearchTree(/* keepsRoutes= */ true);
    tree.addAll(layer);
    tree.closeLayer(0, 0);
    assertThat(List.of(tree.parentOf(0), tree.parentOf(1))).containsOnly(7L);
    assertThat(tree.bytes()).isEqualTo(2 * 12 + 12);
  }
}
