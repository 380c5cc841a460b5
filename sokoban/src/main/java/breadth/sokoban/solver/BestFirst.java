package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A* over pushes, which offers each route that it comes to and skips whatever cannot beat the best.
 *
 * <p>Most pushes are never tried, so the open list holds just a node and a push, under a quick
 * bound. The position is made, looked up and given its full bound only when its turn comes.
 */
final class BestFirst implements ExhaustiveTask {
  /** In place of a push, an entry may ask for its own node to be expanded. */
  private static final int NO_PUSH = 0xFFFF;

  private final DirectedLevel level;
  private final LowerBound bound;
  private final Measure measure;
  private final BestRoute best;
  private final WorkMeter meter;
  private final PushGenerator pushes;
  private final NodeTable nodes;
  private final OpenList open = new OpenList();
  private final MutablePosition position;
  private final PlayerReach walks;
  private final int[] listed;
  private final long[] ranked;

  private @Nullable PackingOrder packing;
  private @Nullable PatternLearner learner;
  private @Nullable PushFilter filter;
  private SearchOrder order = SearchOrder.CHEAPEST;

  BestFirst(LowerBound bound, Measure measure, BestRoute best, WorkMeter meter) {
    level = bound.level;
    this.bound = bound;
    this.measure = measure;
    this.best = best;
    this.meter = meter;
    pushes = new PushGenerator(bound);
    nodes = new NodeTable(level.floor, Symmetries.of(level, measure), measure == Measure.PUSHES);
    position = new MutablePosition(level.floor, level.startBoxes(), level.floor.wall);
    walks = new PlayerReach(level.floor);
    listed = new int[Steps.COUNT * level.boxes.length];
    ranked = new long[listed.length];
    for (int player : level.startPlayers()) {
      meter.spend(1);
      position.player = player;
      if (nodes.find(position) == NodeTable.NONE) {
        position.putPlayer(player);
        open.cell(0, 0).add(0, entry(nodes.add(position, 0, NodeTable.NONE, NO_PUSH), NO_PUSH, 0));
      }
    }
  }

  /** A search for any route. Every cell of its open list has a turn, whatever its cost. */
  static Task greedy(
      LowerBound bound, SearchOrder order, PackingOrder packing, BestRoute best, WorkMeter meter) {
    BestFirst search = new BestFirst(bound, Measure.PUSHES, best, meter);
    search.order = order;
    return search.spreadBy(packing).learning();
  }

  /** Breaks ties by turns among positions that differ in their boxes packed or their regions. */
  BestFirst spreadBy(PackingOrder stages) {
    packing = stages;
    return this;
  }

  /** Gives part of its work to learning patterns from the positions that it is busy with. */
  BestFirst learning() {
    learner = new PatternLearner(bound, nodes, order.isGreedy(), meter);
    return this;
  }

  /** It is then a proof only if the filter keeps a best route. */
  BestFirst within(PushFilter kept) {
    filter = kept;
    return this;
  }

  boolean isBackward() {
    return level.isBackward;
  }

  @Override
  public Measure measure() {
    return measure;
  }

  @Override
  public boolean advance(int work) {
    for (long end = meter.work() + work; meter.work() < end; ) {
      BucketQueue queue = open.next(!order.isGreedy());
      if (queue.least() >= (order.isGreedy() ? BucketQueue.EMPTY : best.cost(measure))) {
        return false;
      }
      long before = meter.work();
      int expanded = tryNext(queue);
      if (learner != null) {
        learner.noteSearchWork(meter.work() - before);
        if (expanded != NodeTable.NONE) {
          learner.consider(expanded, position);
        }
      }
    }
    return open.least() != BucketQueue.EMPTY;
  }

  @Override
  public long lowerBound() {
    return Measure.firstCost(Math.min(open.least(), best.cost(measure)));
  }

  @Override
  public long bytes() {
    return nodes.bytes() + open.bytes();
  }

  /** Returns the node that it expanded, if it came to that. */
  private int tryNext(BucketQueue queue) {
    meter.spendSteps(100);
    long priority = queue.least();
    long entry = queue.remove();
    int parent = (int) (entry >>> 32);
    if (isPutOff(parent, entry, priority, queue)) {
      return NodeTable.NONE;
    }
    int node = reach(parent, (int) entry >>> 16, (int) entry & 0xFFFF);
    if (node == NodeTable.NONE) {
      return NodeTable.NONE;
    }
    meter.spend(1);
    nodes.raiseBound(node, bound.of(position));
    if (nodes.bound(node) == 0 && level.isSolved(position)) {
      best.offer(level, nodes.pushesTo(node));
    }
    if (isPutOff(node, entry(node, NO_PUSH, 0), priority, queue)) {
      return NodeTable.NONE;
    }
    expand(node);
    return node;
  }

  /** An entry whose node has turned out worse than it was queued at is queued again, or dropped. */
  private boolean isPutOff(int node, long entry, long queuedAt, BucketQueue queue) {
    if (isHopeless(nodes.cost(node), nodes.bound(node))) {
      return true;
    }
    long priority = priority(nodes.cost(node), nodes.bound(node));
    if (priority > queuedAt && order != SearchOrder.NEAREST) {
      queue.add(priority, entry);
      return true;
    }
    return false;
  }

  /**
   * Sets up the position after a push, and gives its node; or none if there is a way to it that is
   * as cheap. The bound is not consistent, so a cheaper way may well be found later.
   */
  private int reach(int parent, int push, int walk) {
    nodes.load(parent, position);
    if (push == NO_PUSH) {
      return nodes.find(position) == parent ? parent : NodeTable.NONE;
    }
    long cost = costAfter(parent, push, walk);
    position.moveBox(DirectedLevel.from(push), level.to(push), level.playerAfter(push));
    int known = nodes.find(position);
    if (known != NodeTable.NONE && (order.isGreedy() || nodes.cost(known) <= cost)) {
      return NodeTable.NONE;
    }
    position.updateRegion(DirectedLevel.from(push), level.to(push));
    int node = nodes.add(position, cost, parent, push);
    nodes.raiseBound(node, nodes.bound(parent) - 1);
    nodes.raiseBound(node, known == NodeTable.NONE ? 0 : nodes.bound(known));
    meter.countState();
    return node;
  }

  private void expand(int node) {
    meter.spend(2);
    int count = listPushes();
    if (count == 0) {
      return;
    }
    if (measure != Measure.PUSHES) {
      walks.from(position.player, position.blocked);
    }
    int lastBox = lastBox(node);
    for (int i = 0; i < count; i++) {
      ranked[i] = (long) pushes.rank(listed[i], position, lastBox) << 32 | listed[i];
    }
    Arrays.sort(ranked, 0, count);
    BucketQueue queue =
        packing == null
            ? open.cell(0, 0)
            : open.cell(packing.packed(position), position.countRegions());
    for (int i = count - 1; i >= 0; i--) {
      int push = (int) ranked[i];
      int walk = measure == Measure.PUSHES ? 0 : walks.steps(level.playerBefore(push));
      long cost = costAfter(node, push, walk);
      int left = Math.max(nodes.bound(node) - 1, bound.after(push, position));
      if (!isHopeless(cost, left)) {
        queue.add(priority(cost, left), entry(node, push, walk));
      }
    }
  }

  private int listPushes() {
    if (filter != null) {
      return filter.keep(position, listed, pushes.all(position, PushGenerator.ANY_DETOUR, listed));
    }
    return measure == Measure.PUSHES
        ? pushes.corralFirst(position, PushGenerator.ANY_DETOUR, listed)
        : pushes.unlessSealed(position, listed);
  }

  private int lastBox(int node) {
    return nodes.parent(node) == NodeTable.NONE ? level.floor.wall : level.to(nodes.push(node));
  }

  private long costAfter(int node, int push, int walk) {
    int change = order.isGreedy() && DirectedLevel.from(push) != lastBox(node) ? 1 : 0;
    return nodes.cost(node) + measure.cost(1, 1 + walk) + change;
  }

  private long priority(long cost, int left) {
    return order.priority(cost, measure.cost(left, left));
  }

  private boolean isHopeless(long cost, int left) {
    return left >= LowerBound.LOST || cost + measure.cost(left, left) >= best.cost(measure);
  }

  private static long entry(int node, int push, int walk) {
    return (long) node << 32 | (long) push << 16 | walk;
  }
}
