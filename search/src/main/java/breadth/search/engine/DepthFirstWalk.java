package breadth.search.engine;

import breadth.search.table.Encoder;
import breadth.search.table.Hashing;
import breadth.search.table.KeyCodebook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thread's part in a {@link Pass}. It holds only the current route, and the moves from it that
 * are still to be tried. It never enters a state that is on the route, so loops and free moves
 * cannot keep it going for ever.
 */
final class DepthFirstWalk<S> implements Encoder<S> {
  private static final int BUCKET_BITS = 10;
  private static final int STATES_BETWEEN_CHECKS = 64;
  private static final int BYTES_PER_NODE = 64;

  /** A state on the stack. Nodes are used again, so a walk of longs allocates nearly nothing. */
  private static final class Node<S> {
    /** The state if it is a long, and else the hash of its identity. */
    long code;

    @Nullable S state;
    long cost;
    long secondCost;
    int depth;

    /** Once it is on the route: the place of the one before it in its hash bucket, or 0. */
    int sameBucket;

    boolean isOnRoute;
  }

  private final IterativeDeepening<S> search;
  private final Settings<S> settings;
  private final @Nullable Heuristic<S> heuristic;
  private final Pass<S> pass;
  private final MoveBuffer moves;
  private final boolean costsOne;

  /** The rules, unless states are longs. Each listed state's code is its place in the list. */
  private final @Nullable NumberedCoding<S> objects;

  private final List<S> listed = new ArrayList<>();
  private final boolean comparesCodes;
  private final boolean seeksCode;
  private final long goalCode;

  /** The route's states, each followed by its untried moves, the first on top. Place 0 is empty. */
  private Node<S>[] stack = newStack(1);

  private int top;

  /** A hash set of the route: for each bucket, the place of its deepest state, or 0. */
  private final int[] buckets = new int[1 << BUCKET_BITS];

  /** The least totals that were cut off. */
  private long cutOffCost = Total.NONE.cost();

  private long cutOffSecond = Total.NONE.second();
  private long[] statesByDepth = new long[1];
  private long[] routeCodes = new long[1];

  DepthFirstWalk(IterativeDeepening<S> search, Pass<S> pass) {
    this.search = search;
    this.pass = pass;
    settings = search.settings;
    heuristic = settings.heuristic;
    costsOne = settings.costs == CostRange.UNIT;
    moves = costsOne ? MoveBuffer.ofStates() : MoveBuffer.withDetails();
    objects = settings.coding instanceof NumberedCoding<S> numbered ? numbered : null;
    comparesCodes = objects == null && settings.key == null;
    seeksCode = comparesCodes && search.goal != null;
    goalCode = search.goal instanceof Long code ? code : 0;
  }

  void run() {
    boolean succeeded = false;
    try {
      for (int i = search.starts.size() - 1; i >= 0; i--) {
        S start = search.starts.get(i);
        offer(objects == null ? settings.coding.code(start) : code(start), 0, 0, 0);
      }
      walkTasks();
      pass.include(new Total(cutOffCost, cutOffSecond), statesByDepth);
      succeeded = true;
    } finally {
      if (!succeeded) {
        pass.endAt(-1, null, null);
      }
    }
  }

  /** Walks the top of the tree, and does each task that falls to this thread. */
  private void walkTasks() {
    long mine = pass.takeTask();
    for (long task = 0; mine <= pass.lastTask && enterNext(0); task++) {
      int place = top;
      boolean isSubtree = stack[place].depth == pass.sharedDepth;
      if (task == mine) {
        pass.finish(task, doTask(task, isSubtree ? place : Integer.MAX_VALUE));
        mine = pass.takeTask();
      }
      if (!isSubtree && mine <= pass.lastTask) {
        search.budget.checkClock();
        expand(stack[place]);
      }
    }
  }

  /** Visits the top state, and all that come to lie above the floor. Returns how many they are. */
  private long doTask(long task, int floor) {
    for (long count = 1; ; count++) {
      Node<S> node = stack[top];
      statesByDepth[node.depth]++;
      if (count > pass.mostStates) {
        pass.endAt(task, null, null);
        return count;
      }
      if (seeksCode ? node.code == goalCode : isGoal(state(node))) {
        endAtGoal(task, node);
        return count;
      }
      if (count % STATES_BETWEEN_CHECKS == 1) {
        search.budget.checkClock();
        if (task > pass.lastTask) {
          return count;
        }
      }
      if (top >= floor) {
        expand(node);
      }
      if (!enterNext(floor)) {
        return count;
      }
    }
  }

  /** Backs out of finished states, and enters the next. False if none is left above the floor. */
  private boolean enterNext(int floor) {
    for (; top > floor; top--) {
      Node<S> node = stack[top];
      int bucket = bucket(node.code);
      if (!node.isOnRoute) {
        node.isOnRoute = true;
        node.sameBucket = buckets[bucket];
        buckets[bucket] = top;
        return true;
      }
      buckets[bucket] = node.sameBucket;
    }
    return false;
  }

  private void expand(Node<S> node) {
    moves.size = 0;
    if (objects != null) {
      listed.clear();
      objects.space.moves(copy(state(node)), this, moves);
    } else {
      settings.coding.space().moves(comparesCodes ? node.code : (Long) state(node), moves);
    }
    // Most states have a move straight back, which is dropped before its bound is looked up.
    long back = node.depth == 0 ? node.code : routeCodes[node.depth - 1];
    routeCodes[node.depth] = node.code;
    for (int i = moves.size - 1; i >= 0; i--) {
      long cost = node.cost + 1;
      long secondCost = 0;
      if (!costsOne) {
        settings.costs.check(moves.cost(i), moves.secondCost(i));
        cost = node.cost + moves.cost(i);
        secondCost = node.secondCost + moves.secondCost(i);
      }
      if ((moves.states[i] != back || !comparesCodes) && settings.coding.isOpen(moves.states[i])) {
        offer(moves.states[i], node.depth + 1, cost, secondCost);
      }
    }
  }

  /** Puts a state on the stack, unless it is on the route or beyond the threshold. */
  private void offer(long listedCode, int depth, long cost, long secondCost) {
    S object = comparesCodes ? null : listedState(listedCode);
    S state = object == null ? settings.coding.state(listedCode) : object;
    int bound = heuristic == null ? 0 : heuristic.bound(state);
    long total = cost + bound;
    if (total > cutOffCost && bound != Heuristic.DEAD_END) {
      return;
    }
    int second =
        heuristic == null || bound == Heuristic.DEAD_END ? bound : heuristic.secondBound(state);
    long secondTotal = secondCost + second;
    if (second == Heuristic.DEAD_END) {
      checkDeadEnd(state);
    } else if (total < cutOffCost || secondTotal < cutOffSecond) {
      long code =
          object == null ? listedCode : Arrays.deepHashCode(new Object[] {identity(object)});
      if (isOnRoute(code, object)) {
        return;
      }
      // The totals are whole numbers, so to be below the next one is to be within the threshold.
      if (pass.threshold.isAbove(total, secondTotal - 1)) {
        push(code, object, depth, cost, secondCost);
      } else {
        cutOffCost = total;
        cutOffSecond = secondTotal;
      }
    }
  }

  private void push(long code, @Nullable S object, int depth, long cost, long secondCost) {
    if (++top == stack.length) {
      grow();
    }
    Node<S> node = stack[top];
    node.code = code;
    if (object != null) {
      node.state = object;
    }
    node.cost = cost;
    node.secondCost = secondCost;
    node.depth = depth;
    node.isOnRoute = false;
  }

  private boolean isOnRoute(long code, @Nullable S object) {
    for (int at = buckets[bucket(code)]; at != 0; at = stack[at].sameBucket) {
      if (stack[at].code == code && (object == null || isSame(state(stack[at]), object))) {
        return true;
      }
    }
    return false;
  }

  private void checkDeadEnd(S state) {
    if (heuristic != null && isGoal(state)) {
      heuristic.checkGoal(state);
    }
  }

  private boolean isGoal(S state) {
    return search.isGoal != null
        ? search.isGoal.test(state)
        : isSame(state, Objects.requireNonNull(search.goal));
  }

  private void endAtGoal(long task, Node<S> goal) {
    List<S> route = new ArrayList<>();
    IllegalArgumentException overestimate = null;
    for (int at = 1; at <= top; at++) {
      Node<S> node = stack[at];
      if (node.isOnRoute) {
        S state = state(node);
        route.add(state);
        if (heuristic != null
            && new Total(heuristic.bound(state), heuristic.secondBound(state))
                .isAbove(goal.cost - node.cost, goal.secondCost - node.secondCost)) {
          overestimate = Heuristic.overestimate(state, state(goal));
        }
      }
    }
    pass.endAt(task, route, overestimate);
  }

  private S state(Node<S> node) {
    return comparesCodes ? settings.coding.state(node.code) : Objects.requireNonNull(node.state);
  }

  private S listedState(long code) {
    return objects == null ? settings.coding.state(code) : listed.get((int) code);
  }

  private boolean isSame(S state, S other) {
    return Objects.deepEquals(identity(state), identity(other));
  }

  private Object identity(S state) {
    return settings.key == null ? state : settings.key.apply(state);
  }

  @Override
  public long code(S state) {
    listed.add(copy(state));
    return listed.size() - 1L;
  }

  /** A space may change a key that it was given, or one that it has added. */
  @SuppressWarnings("unchecked")
  private S copy(S state) {
    if (objects != null && objects.words != NumberedCoding.OBJECTS) {
      KeyCodebook.checkWidth((long[]) state, objects.words);
      return (S) ((long[]) state).clone();
    }
    return state;
  }

  private static int bucket(long code) {
    return (int) (Hashing.mix(code) >>> (Long.SIZE - BUCKET_BITS));
  }

  private void grow() {
    int length = Math.multiplyExact(2, stack.length);
    search.budget.reserve((long) BYTES_PER_NODE * length);
    Node<S>[] larger = newStack(length);
    System.arraycopy(stack, 0, larger, 0, stack.length);
    stack = larger;
    routeCodes = Arrays.copyOf(routeCodes, length);
    statesByDepth = Arrays.copyOf(statesByDepth, length);
  }

  @SuppressWarnings("unchecked")
  private static <S> Node<S>[] newStack(int length) {
    Node<S>[] nodes = (Node<S>[]) new Node<?>[length];
    Arrays.setAll(nodes, place -> new Node<>());
    return nodes;
  }
}
