package breadth.search;

import breadth.search.table.LongList;
import java.util.Arrays;

/**
 * Takes the moves that a {@link LongSpace} lists. A move's number is any int that means something
 * to the space, such as a direction; {@link Route#moves()} gives it back.
 */
public final class LongMoves extends Arrivals {
  /** A cost of 1 and a second cost of 0. Packed costs compare as the pairs do. */
  static final long UNIT = 1L << 32;

  private final boolean keepsCosts;
  private final boolean keepsNumbers;
  long[] costs;
  int[] numbers;
  private int parent;

  private LongMoves(boolean keepsParents, boolean keepsCosts, boolean keepsNumbers) {
    super(keepsParents);
    this.keepsCosts = keepsCosts;
    this.keepsNumbers = keepsNumbers;
    costs = new long[keepsCosts ? states.length : 0];
    numbers = new int[keepsNumbers ? states.length : 0];
  }

  /** Keeps no more than a search needs: numbers are recovered later, for the route alone. */
  static LongMoves forSearch(Costs costs, boolean keepsParents) {
    return new LongMoves(keepsParents, costs != Costs.UNIT, false);
  }

  /** Keeps everything about the moves of one state. */
  static LongMoves inFull() {
    return new LongMoves(false, true, true);
  }

  /**
   * Adds a move that costs 1, numbered by its place among this state's moves, from 0.
   *
   * @param next where it leads
   */
  public void add(long next) {
    add(size, next);
  }

  /**
   * Adds a move that costs 1.
   *
   * @param move its number
   * @param next where it leads
   */
  public void add(int move, long next) {
    if (keepsCosts) {
      add(move, next, 1, 0);
    } else {
      append(next, parent);
    }
  }

  /**
   * Adds a move with a cost.
   *
   * @param move its number
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void add(int move, long next, int cost) {
    add(move, next, cost, 0);
  }

  /**
   * Adds a move with two costs, for {@link Costs#ANY}.
   *
   * @param move its number
   * @param next where it leads
   * @param cost what the search makes least
   * @param secondCost what it makes least among routes of equal cost
   */
  public void add(int move, long next, int cost, int secondCost) {
    int i = size;
    append(next, parent);
    long packed = ((long) cost << 32) | Integer.toUnsignedLong(secondCost);
    if (keepsCosts) {
      costs[i] = packed;
    } else if (packed != UNIT) {
      throw Costs.UNIT.refusal(cost, secondCost);
    }
    if (keepsNumbers) {
      numbers[i] = move;
    }
  }

  int cost(int i) {
    return (int) (costs[i] >> 32);
  }

  int secondCost(int i) {
    return (int) costs[i];
  }

  /** Becomes the moves of one state. */
  void list(LongSpace space, long state) {
    size = 0;
    space.moves(state, this);
  }

  /** Adds the moves of the states at {@code [from, to)}, which lie in one page of the list. */
  void expand(LongSpace space, LongList list, long from, long to) {
    long[] page = list.page(from);
    int first = LongList.offset(from);
    int count = (int) (to - from);
    for (int i = 0; i < count; i++) {
      parent = (int) from + i;
      space.moves(page[first + i], this);
    }
  }

  /** Keeps the free moves, and hands those that cost 1 to {@code paid}. */
  void setAsidePaid(Arrivals paid) {
    paid.reserve(paid.size + size);
    long[] paidStates = paid.states;
    int free = 0;
    int waiting = paid.size;
    long stray = 0;
    for (int i = 0; i < size; i++) {
      int cost = (int) (costs[i] >>> 32) & 1;
      stray |= costs[i];
      paidStates[waiting] = states[free] = states[i];
      if (keepsParents) {
        paid.parents[waiting] = parents[free] = parents[i];
      }
      waiting += cost;
      free += 1 - cost;
    }
    for (int i = 0; (stray & ~UNIT) != 0; i++) {
      if ((costs[i] & ~UNIT) != 0) {
        throw Costs.ZERO_OR_ONE.refusal(cost(i), secondCost(i));
      }
    }
    size = free;
    paid.size = waiting;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    costs = Arrays.copyOf(costs, keepsCosts ? capacity : 0);
    numbers = Arrays.copyOf(numbers, keepsNumbers ? capacity : 0);
  }
}
