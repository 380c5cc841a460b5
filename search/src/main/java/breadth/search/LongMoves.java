package breadth.search;

import breadth.search.table.Indices;
import breadth.search.table.LongList;
import breadth.search.table.VisitedHashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the moves that a {@link LongSpace} lists: a state's successors. A move may carry a number,
 * which {@link Route#moves()} gives back, or a name of any type, for {@link Route#moves(Class)}.
 */
public final class LongMoves extends StateBuffer {
  private static final int USUAL_MOVES = 4;

  /** Where states are marked as they are added, if they are: then only new ones are kept. */
  private final byte @Nullable [] marks;

  /** In a 0-1 search, where the moves that cost 1 go. */
  private final @Nullable StateBuffer paid;

  /** Whether each move's label and costs are kept. An {@link Expander} needs neither. */
  private final boolean inFull;

  final MoveDetails details = new MoveDetails();
  final CostUse costUse = new CostUse();
  private int parent;

  /**
   * Whether to drop a move that leads straight back to its state's parent, {@code back}. Most
   * spaces have one for each state, and looking it up in a large hash table would be a cache miss.
   */
  private boolean dropsMovesBack;

  private long back;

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
    if (inFull) {
      details.set(size, size, MoveDetails.BY_PLACE, 1, 0);
      append(next, parent);
    } else if (paid != null) {
      addZeroOrOne(paid, next, 1);
    } else {
      addUnit(next);
    }
  }

  /**
   * Adds a move that costs 1, with a number of your own.
   *
   * @param move its number
   * @param next where it leads
   */
  public void add(int move, long next) {
    addNumbered(move, next, next);
  }

  /**
   * Refuses two ints, which could mean a number and a state, or a state and its cost.
   *
   * @param move its number
   * @param next where it leads
   * @throws IllegalArgumentException always
   * @deprecated Write {@code add(move, (long) next)}, or {@code add(move, next, cost)}.
   */
  @Deprecated
  @SuppressWarnings("DoNotCallSuggester")
  public void add(int move, int next) {
    throw CostUse.twoInts(move, next);
  }

  /** A move with no stated cost, whose state the user wrote as {@code asNumber}. */
  void addNumbered(int move, long next, long asNumber) {
    if (inFull) {
      costUse.omitted(asNumber);
      details.set(size, move, null, 1, 0);
      append(next, parent);
    } else if (paid != null) {
      costUse.omitted(asNumber);
      addZeroOrOne(paid, next, 1);
    } else {
      addUnit(next);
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
    if (paid != null && (cost & ~1) == 0) {
      costUse.stated = true;
      addZeroOrOne(paid, next, cost);
    } else {
      add(move, null, next, cost, 0);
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
    add(move, null, next, cost, secondCost);
  }

  /**
   * Adds a named move that costs 1.
   *
   * @param name what the route will call it, such as an enum constant, a string or a record
   * @param next where it leads
   */
  public void addNamed(Object name, long next) {
    addNamed(name, next, 1, 0);
  }

  /**
   * Adds a named move with a cost.
   *
   * @param name what the route will call it
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void addNamed(Object name, long next, int cost) {
    addNamed(name, next, cost, 0);
  }

  /**
   * Adds a named move with two costs, for {@link Costs#ANY}.
   *
   * @param name what the route will call it
   * @param next where it leads
   * @param cost what the search makes least
   * @param secondCost what it makes least among routes of equal cost
   */
  public void addNamed(Object name, long next, int cost, int secondCost) {
    add(size, Objects.requireNonNull(name, "a move's name is null"), next, cost, secondCost);
  }

  private void add(int move, @Nullable Object name, long next, int cost, int secondCost) {
    costUse.stated = true;
    if (inFull) {
      Costs.ANY.check(cost, secondCost);
      details.set(size, move, name, cost, secondCost);
      append(next, parent);
    } else if (paid != null) {
      Costs.ZERO_OR_ONE.check(cost, secondCost);
      addZeroOrOne(paid, next, cost);
    } else {
      Costs.UNIT.check(cost, secondCost);
      addUnit(next);
    }
  }

  private void addUnit(long next) {
    if (marks != null) {
      int index = Indices.check(next, marks);
      appendIf(isZero(marks[index]), next, parent);
      marks[index] = 1;
    } else {
      appendIf(dropsMovesBack ? 1 - oneIfEqual(next, back) : 1, next, parent);
    }
  }

  private void addZeroOrOne(StateBuffer paid, long next, int cost) {
    if (marks != null) {
      int index = Indices.check(next, marks);
      byte mark = marks[index];
      marks[index] = (byte) (mark | (cost ^ 1));
      appendIf(isZero(mark) & ~cost, next, parent);
      paid.appendIf(isZero(mark) & cost, next, parent);
    } else {
      appendIf(cost ^ 1, next, parent);
      paid.appendIf(cost, next, parent);
    }
  }

  private static int isZero(byte mark) {
    return ((mark & 0xFF) - 1) >>> 31;
  }

  int cost(int i) {
    return details.cost(i);
  }

  int secondCost(int i) {
    return details.secondCost(i);
  }

  /** Becomes the moves of one state. */
  void list(LongSpace space, long state) {
    size = 0;
    space.moves(state, this);
  }

  /** Adds the moves of one more state. */
  void listMore(LongSpace space, long state, int position) {
    parent = position;
    space.moves(state, this);
  }

  /** Adds the moves of the states at {@code [from, to)}, which lie in one page of the tree. */
  void expand(Layers<?> layers, long from, long to) {
    dropsMovesBack = keepsParents && layers.visited instanceof VisitedHashes;
    int first = LongList.offset(from);
    int count = (int) (to - from);
    // If adding a move never has to grow a buffer, it compiles to a few instructions.
    reserve(size + USUAL_MOVES * count);
    if (paid != null) {
      paid.reserve(paid.size + USUAL_MOVES * count);
    }
    expandPage(layers.space, layers.tree, from, first, first + count);
  }

  private void expandPage(LongSpace space, SearchTree tree, long from, int first, int end) {
    long[] page = tree.states.page(from);
    int pageStart = (int) from - first;
    for (int i = first; i < end; i++) {
      parent = pageStart + i;
      if (dropsMovesBack) {
        back = tree.parentOf(parent);
      }
      space.moves(page[i], this);
    }
  }
}
