package breadth.search;

import breadth.search.table.Visited;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One running search. Every variant settles states a layer at a time, cheapest layer first, and a
 * subclass says only what belongs in the next layer. The textbook loop maps to classes like this:
 *
 * <pre>{@code
 * queue = [start]; visited = {start}       SearchTree is the queue; Visited is the set
 * while the queue is not empty:            advance, once for each layer
 *   state = queue.removeFirst()            Expander, for a batch of states
 *   for next in successors(state):         the user's space fills LongMoves, through a Coding
 *     if next is not in visited:           Visited.admit, for the whole batch
 *       visited.add(next)
 *       parent[next] = state               settle, which appends both to the SearchTree
 *       queue.addLast(next)
 *       if next is a goal:                 settle, which also checks the Budget
 *         return the path to next          Route
 * }</pre>
 *
 * <p>The classes on this path use no lambdas or streams: linking the first of them would take a new
 * JVM longer than a small search does.
 */
abstract class Layers<S> {
  /** From {@link #nextCost}: every reachable state is settled. */
  static final long EXHAUSTED = -1;

  private static final long NOT_FOUND = -1;

  final Settings<S> settings;
  final Budget budget;
  final Coding<S> coding;

  /** The rules that expand states: the coding's, unless a check is put in between. */
  LongSpace space;

  final Visited visited;
  final SearchTree tree;

  /** The newest layer: its cost, and where it starts in the tree. */
  long cost = -1;

  long layerStart;

  /** The far side of a bidirectional search, whose states and memory count against the limits. */
  @Nullable Layers<S> partner;

  /** The goal test, for the states that a heuristic calls dead ends. */
  @Nullable Predicate<? super S> deadEndTest;

  private @Nullable Predicate<? super S> goalTest;
  private boolean goalIsOneCode;
  private long goalCode;
  private long goalPosition = NOT_FOUND;

  Layers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    this.settings = settings;
    this.budget = budget;
    coding = settings.coding.blank(settings.threads);
    space = coding.batchedSpace();
    visited = coding.newVisited(budget, settings.threads);
    tree = new SearchTree(keepsRoutes);
  }

  static <S> Layers<S> begin(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    if (settings.isPlain()) {
      return new PlainLayers<>(settings, budget, keepsRoutes);
    }
    if (settings.heuristic != null && settings.within != Long.MAX_VALUE) {
      throw new IllegalStateException(
          "a heuristic passes over states that lie within the cost: use within without guidedBy");
    }
    if (settings.costs == Costs.ZERO_OR_ONE && settings.heuristic == null) {
      return new ZeroOneLayers<>(settings, budget, keepsRoutes);
    }
    return new CheapestLayers<>(settings, budget, keepsRoutes);
  }

  /** The least cost at which a state may still be settled. */
  abstract long nextCost();

  /** Settles the states at that cost, or as many as it takes to reach the goal. */
  abstract void settleLayer(long layerCost);

  /** Whether a move leads from the settled states to any other, found without settling it. */
  abstract boolean hasUnsettled();

  void checkCostUse() {}

  /** Call before giving any answer. */
  final void checkRules() {
    checkCostUse();
    coding.checkUnchanged();
  }

  /** The memory held by states that wait for their layer. */
  long queuedBytes() {
    return 0;
  }

  /** Settles the next layer that has any states. False if there is none, or none within reach. */
  final boolean advance() {
    return advance(0);
  }

  /** Advances one side of a search, where a route costs {@code costBeyond} more than the layer. */
  final boolean advance(long costBeyond) {
    for (long next = nextCost(); next != EXHAUSTED && next <= settings.within; next = nextCost()) {
      long start = tree.size();
      long lowerBound = next + costBeyond;
      if (!budget.allowsCost(lowerBound) && !hasUnsettled()) {
        break;
      }
      budget.beginLayer(lowerBound);
      settleLayer(next);
      if (tree.size() > start) {
        tree.closeLayer(layerStart, next);
        cost = next;
        layerStart = start;
        settings.report(cost, layerSize(), tree.size());
        return true;
      }
    }
    checkRules();
    return false;
  }

  /** Puts newly admitted states in the tree, then looks for the goal and checks the limits. */
  final void settle(StateBuffer fresh) {
    budget.checkClock();
    long start = tree.size();
    tree.addAll(fresh);
    if (!reachedGoal() && (goalIsOneCode ? visited.contains(goalCode) : goalTest != null)) {
      findGoal(fresh, start);
    }
    // States past the goal are not counted: how many there are depends on the size of the batch.
    long settled = reachedGoal() ? goalPosition + 1 : tree.size();
    budget.checkStates(partner == null ? settled : settled + partner.tree.size());
    if (!reachedGoal() && budget.dueForMemoryCheck(fresh.size)) {
      budget.checkMemory(partner == null ? bytes() : bytes() + partner.bytes());
    }
  }

  private void findGoal(StateBuffer fresh, long start) {
    for (int i = 0; i < fresh.size; i++) {
      long code = fresh.states[i];
      if (goalTest == null ? code == goalCode : goalTest.test(coding.state(code))) {
        goalPosition = start + i;
        return;
      }
    }
  }

  final boolean reachedGoal() {
    return goalPosition != NOT_FOUND;
  }

  /** Settles every layer that is left. */
  final Layers<S> finish() {
    while (advance()) {}
    return this;
  }

  final Outcome<Route<S>> routeToGoal(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    return seek(goal, isGoal)
        ? new Outcome.Found<>(routeTo(goalPosition))
        : new Outcome.Unreachable<>();
  }

  final Outcome<Long> costToGoal(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    return seek(goal, isGoal) ? new Outcome.Found<>(cost) : new Outcome.Unreachable<>();
  }

  /** Advances until the goal is settled, or else a state that passes the test. False if none is. */
  private boolean seek(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    if (goal == null) {
      goalTest = Objects.requireNonNull(isGoal, "the goal test is null");
      deadEndTest = isGoal;
    } else {
      goalCode = coding.code(goal);
      goalIsOneCode = true;
      checkGoal(goalCode);
    }
    while (advance()) {
      if (reachedGoal()) {
        checkRules();
        checkGoal(tree.states.get(goalPosition));
        return true;
      }
    }
    if (goalIsOneCode) {
      coding.checkRepeatable(visited, budget);
    }
    return false;
  }

  /** A bound that calls a goal a dead end would hide it. */
  final void checkDeadEnd(long code) {
    if (deadEndTest != null && deadEndTest.test(coding.state(code))) {
      checkGoal(code);
    }
  }

  final void checkGoal(long code) {
    if (settings.heuristic != null) {
      settings.heuristic.checkGoal(coding.state(code));
    }
  }

  final Route<S> routeTo(long position) {
    return Route.through(tree.pathTo(position), coding);
  }

  final boolean hasSettled(S state) {
    return coding.knows(state) && visited.contains(coding.code(state));
  }

  final long layerSize() {
    return tree.size() - layerStart;
  }

  final S stateAt(long position) {
    return coding.state(tree.states.get(position));
  }

  final List<S> statesAt(long[] positions) {
    long[] codes = new long[positions.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = tree.states.get(positions[i]);
    }
    return coding.states(codes);
  }

  /** The least cost of the state at this position, in this layer of the tree. */
  long costAt(int position, int layer) {
    return tree.layerCost(layer);
  }

  long secondCostAt(int position) {
    return 0;
  }

  final long bytes() {
    return coding.bytes() + visited.bytes() + tree.bytes() + queuedBytes();
  }
}
