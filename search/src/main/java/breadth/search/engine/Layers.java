package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.Visited;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One running search. (ReferenceSearch, among the tests, is the plain loop to read first.) Every
 * variant settles states a layer at a time, cheapest layer first, and a subclass says only what
 * belongs in the next layer. The textbook loop maps to classes like this:
 *
 * <pre>{@code
 * queue = [start]; visited = {start}       SearchTree is the queue; Visited is the set
 * while the queue is not empty:            advance, once for each layer
 *   state = queue.removeFirst()            Expander, for a batch of states
 *   for next in successors(state):         the user's space fills MoveBuffer, through a Coding
 *     if next is not in visited:           Visited.admit, for the whole batch
 *       visited.add(next)
 *       parent[next] = state               settle, which appends both to the SearchTree
 *       queue.addLast(next)
 *       if next is a goal:                 settle, which also checks the Budget
 *         return the path to next          SearchTree.pathTo
 * }</pre>
 *
 * <p>The classes on this path use no lambdas or streams: linking the first of them would take a new
 * JVM longer than a small search does.
 */
public abstract class Layers<S> {
  /** From {@link #nextCost}: every reachable state is settled. */
  static final long EXHAUSTED = -1;

  private static final long NOT_FOUND = -1;

  public final Settings<S> settings;
  public final Budget budget;
  public final Coding<S> coding;

  /** The rules that expand states: the coding's, unless a check is put in between. */
  CodedSpace space;

  Visited visited;
  public final SearchTree tree;

  /** The newest layer: its cost, and where it starts in the tree. */
  public long cost = -1;

  public long layerStart;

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
    visited =
        settings.key == null
            ? coding.newVisited(budget, settings.threads)
            : new VisitedKeys<>(
                coding,
                settings.symmetry == null ? settings.key : settings.symmetry.checkedKey(coding),
                settings.heuristic,
                budget);
    tree = new SearchTree(keepsRoutes);
  }

  /** A search that keeps every state and its parent. */
  public static <S> Layers<S> withRoutes(Settings<S> settings, Budget budget) {
    return begin(settings, budget, /* keepsRoutes= */ true);
  }

  /** A search that keeps only its visited set and its last two layers. */
  public static <S> Layers<S> withoutRoutes(Settings<S> settings, Budget budget) {
    return begin(settings, budget, /* keepsRoutes= */ false);
  }

  public static <S> Layers<S> begin(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    if (settings.isPlain()) {
      return new PlainLayers<>(settings, budget, keepsRoutes);
    }
    if (settings.heuristic != null && settings.within != Long.MAX_VALUE) {
      throw new IllegalStateException(
          "a heuristic passes over states that lie within the cost: use within without guidedBy");
    }
    if (settings.costs == CostRange.ZERO_OR_ONE && settings.heuristic == null) {
      return new ZeroOneLayers<>(settings, budget, keepsRoutes);
    }
    return new DijkstraLayers<>(settings, budget, keepsRoutes);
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

  /** Changes the codes of the states that wait for their layer. */
  void recodeQueued(LongUnaryOperator recode) {}

  /** Lets the coding pack its states anew. Call it only when no batch holds any codes. */
  final void repackIfDue() {
    if (coding.isDueForRepacking(tree.size())) {
      repack();
    }
  }

  private void repack() {
    boolean needsList = !tree.keepsRoutes && settings.key == null;
    LongList settled = needsList ? visited.codes() : tree.states;
    LongUnaryOperator recode = coding.repack(settled, budget);
    if (recode == null) {
      return;
    }
    tree.states.replaceAll(recode);
    recodeQueued(recode);
    if (goalIsOneCode) {
      goalCode = recode.applyAsLong(goalCode);
    }
    if (needsList) {
      settled.replaceAll(recode);
    }
    if (settings.key == null) {
      visited = Repacking.fill(coding.newVisited(budget, settings.threads), settled);
    }
  }

  /** Whether the search takes two states for the same one. */
  private boolean isSame(long code, long other) {
    return code == other
        || (visited instanceof VisitedKeys<?> keys && keys.haveSameKey(code, other));
  }

  /** Settles the next layer that has any states. False if there is none, or none within reach. */
  public final boolean advance() {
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
      if (goalTest == null ? isSame(code, goalCode) : goalTest.test(coding.state(code))) {
        goalPosition = start + i;
        return;
      }
    }
  }

  final boolean reachedGoal() {
    return goalPosition != NOT_FOUND;
  }

  /** Settles every layer that is left. */
  public final Layers<S> finish() {
    while (advance()) {}
    return this;
  }

  /** Advances until the goal is settled, or else a state that passes the test. False if none is. */
  public final boolean seek(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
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
        checkGoalAt(goalPosition);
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

  /** Refuses a bound that this goal shows to be too high. */
  void checkGoalAt(long position) {
    checkGoal(tree.states.get(position));
  }

  final void checkGoal(long code) {
    if (settings.heuristic != null) {
      settings.heuristic.checkGoal(coding.state(code));
    }
  }

  /** The codes from a start to the goal that {@link #seek} found. */
  public final long[] pathToGoal() {
    return tree.pathTo(goalPosition);
  }

  /** The codes from a start to a settled state. */
  public final long[] pathTo(S state) {
    long code = coding.code(state);
    // The states that callers ask for are usually near the end.
    long position = tree.size() - 1;
    while (!isSame(tree.states.get(position), code)) {
      position--;
    }
    return tree.pathTo(position);
  }

  /** Whether every reachable state is settled, and none was left out as too far away. */
  public final boolean isComplete() {
    return nextCost() == EXHAUSTED || !hasUnsettled();
  }

  public final boolean hasSettled(S state) {
    boolean mayBeSettled = settings.key == null ? coding.knows(state) : coding.allows(state);
    return mayBeSettled && visited.contains(coding.code(state));
  }

  public final long layerSize() {
    return tree.size() - layerStart;
  }

  public final S stateAt(long position) {
    return coding.state(tree.states.get(position));
  }

  public final List<S> statesAt(long[] positions) {
    long[] codes = new long[positions.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = tree.states.get(positions[i]);
    }
    return coding.states(codes);
  }

  /** The least cost of the state at this position, in this layer of the tree. */
  public long costAt(int position, int layer) {
    return tree.layerCost(layer);
  }

  public long secondCostAt(int position) {
    return 0;
  }

  final long bytes() {
    return coding.bytes() + visited.bytes() + tree.bytes() + queuedBytes();
  }
}
