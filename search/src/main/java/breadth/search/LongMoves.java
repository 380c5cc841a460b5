package breadth.search;

import breadth.search.table.Indices;
import breadth.search.table.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes the moves that a {@link LongSpace} lists. A move's number is any int that means something
 * to the space, such as a direction; {@link Route#moves()} gives it back.
 */
public final class LongMoves extends StateBuffer {
  private static final int USUAL_MOVES = 4;

  /** Where states are marked as they are added, if they are: then only new ones are kept. */
  private final byte @Nullable [] marks;

  /** In a 0-1 search, where the moves that cost 1 go. */
  private final @Nullable StateBuffer paid;

  /** Whether each move's number and costs are kept. An expander needs neither. */
  private final boolean inFull;

  private int[] details = {};
  private int parent;

  private LongMoves(
      boolean keepsParents, byte @Nullable [] marks, @Nullable StateBuffer paid, boolean inFull) {
    super(keepsParents);
    this.marks = marks;
    this.paid = paid;
    this.inFull = inFull;
  }

  static LongMoves forExpander(
      boolean keepsParents, byte @Nullable [] marks, @Nullable StateBuffer paid) {
    return new LongMoves(keepsParents, marks, paid, false);
  }

  static LongMoves inFull() {
    return new LongMoves(false, null, null, true);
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
    if (paid != null || inFull) {
      add(move, next, 1);
    } else if (marks != null) {
      int index = (int) Indices.check(next, marks.length);
      appendIf(isZero(marks[index]), next, parent);
      marks[index] = 1;
    } else {
      appendIf(1, next, parent);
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
    if (paid == null || (cost & ~1) != 0) {
      add(move, next, cost, 0);
    } else if (marks != null) {
      int index = (int) Indices.check(next, marks.length);
      byte mark = marks[index];
      marks[index] = (byte) (mark | (cost ^ 1));
      appendIf(isZero(mark) & ~cost, next, parent);
      paid.appendIf(isZero(mark) & cost, next, parent);
    } else {
      appendIf(cost ^ 1, next, parent);
      paid.appendIf(cost, next, parent);
    }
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
    Costs allowed = inFull ? Costs.ANY : paid == null ? Costs.UNIT : Costs.ZERO_OR_ONE;
    allowed.check(cost, secondCost);
    if (inFull) {
      if (details.length == 3 * size) {
        details = Arrays.copyOf(details, 2 * details.length + 3 * USUAL_MOVES);
      }
      details[3 * size] = move;
      details[3 * size + 1] = cost;
      details[3 * size + 2] = secondCost;
      append(next, parent);
    } else if (paid == null) {
      add(move, next);
    } else {
      add(move, next, cost);
    }
  }

  private static int isZero(byte mark) {
    return ((mark & 0xFF) - 1) >>> 31;
  }

  int number(int i) {
    return details[3 * i];
  }

  int cost(int i) {
    return details[3 * i + 1];
  }

  int secondCost(int i) {
    return details[3 * i + 2];
  }

  /** Becomes the moves of one state. */
  void list(LongSpace space, long state) {
    size = 0;
    space.moves(state, this);
  }

  /** Adds the moves of the states at {@code [from, to)}, which lie in one page of the list. */
  void expand(LongSpace space, LongList list, long from, long to) {
    int first = LongList.offset(from);
    int count = (int) (to - from);
    // If adding a move never has to grow a buffer, it compiles to a few instructions.
    reserve(size + USUAL_MOVES * count);
    if (paid != null) {
      paid.reserve(paid.size + USUAL_MOVES * count);
    }
    expandPage(space, list.page(from), first, first + count, (int) from - first);
  }

  private void expandPage(LongSpace space, long[] page, int first, int end, int pageStart) {
    for (int i = first; i < end; i++) {
      parent = pageStart + i;
      space.moves(page[i], this);
    }
  }
}
