package breadth.search.engine;

import breadth.search.table.Indices;
import breadth.search.table.LongList;
import breadth.search.table.VisitedHashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects the moves that a space lists. Adding a move is the innermost step of every search, so a
 * buffer keeps only as much of it as its owner needs.
 */
public final class MoveBuffer extends StateBuffer {
  private static final int USUAL_MOVES = 4;

  /** Where states are marked as they are added, if they are: then only new ones are kept. */
  private final byte @Nullable [] marks;

  /** In a 0-1 search, where the moves that cost 1 go. */
  private final @Nullable StateBuffer paid;

  /** Whether each move's label and costs are kept. An {@link Expander} needs neither. */
  private final boolean keepsDetails;

  public final MoveDetails details = new MoveDetails();
  final CostUse costUse = new CostUse();
  private int parent;

  /** The position in the tree at which the page being expanded starts. */
  private int pageStart;

  /**
   * If set, a move that leads straight back to its state's parent in this tree is dropped. Most
   * spaces have one for each state, and looking it up in a large hash table would be a cache miss.
   */
  private @Nullable SearchTree parentsIn;

  private long back;

  private MoveBuffer(
      boolean keepsParents,
      byte @Nullable [] marks,
      @Nullable StateBuffer paid,
      boolean keepsDetails) {
    super(keepsParents);
    this.marks = marks;
    this.paid = paid;
    this.keepsDetails = keepsDetails;
  }

  static MoveBuffer forExpander(
      boolean keepsParents, byte @Nullable [] marks, @Nullable StateBuffer paid) {
    return new MoveBuffer(keepsParents, marks, paid, /* keepsDetails= */ false);
  }

  /** Keeps only the states that the moves lead to. Every move must cost 1. */
  public static MoveBuffer ofStates() {
    return forExpander(/* keepsParents= */ false, null, null);
  }

  /** Keeps the states, and where each move came from. Every move must cost 1. */
  public static MoveBuffer withParents() {
    return forExpander(/* keepsParents= */ true, null, null);
  }

  /** Keeps each move's state, number, name and costs. */
  public static MoveBuffer withDetails() {
    return new MoveBuffer(/* keepsParents= */ false, null, null, /* keepsDetails= */ true);
  }

  /** Adds a move that costs 1 and has no number of its own. */
  public void add(long next) {
    if (keepsDetails) {
      details.set(size, size, MoveDetails.BY_PLACE, 1, 0);
      append(next, parent);
    } else if (paid != null) {
      addZeroOrOne(paid, next, 1);
    } else {
      addUnit(next);
    }
  }

  /** A move with no stated cost, whose state the user wrote as {@code asNumber}. */
  public void addNumbered(int move, long next, long asNumber) {
    if (keepsDetails) {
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

  public void add(int move, long next, int cost) {
    if (paid != null && (cost & ~1) == 0) {
      costUse.stated = true;
      addZeroOrOne(paid, next, cost);
    } else {
      add(move, null, next, cost, 0);
    }
  }

  public void addNamed(Object name, long next, int cost, int secondCost) {
    add(size, Objects.requireNonNull(name, "a move's name is null"), next, cost, secondCost);
  }

  public void add(int move, @Nullable Object name, long next, int cost, int secondCost) {
    costUse.stated = true;
    if (keepsDetails) {
      details.set(size, move, name, cost, secondCost);
      append(next, parent);
    } else if (paid != null) {
      CostRange.ZERO_OR_ONE.check(cost, secondCost);
      addZeroOrOne(paid, next, cost);
    } else {
      CostRange.UNIT.check(cost, secondCost);
      addUnit(next);
    }
  }

  private void addUnit(long next) {
    if (marks != null) {
      int index = Indices.check(next, marks);
      appendIf(isZero(marks[index]), next, parent);
      marks[index] = 1;
    } else {
      appendIf(parentsIn != null ? 1 - oneIfEqual(next, back) : 1, next, parent);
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

  public int cost(int i) {
    return details.cost(i);
  }

  public int secondCost(int i) {
    return details.secondCost(i);
  }

  /** Becomes the moves of one state. */
  public void list(CodedSpace space, long state) {
    size = 0;
    space.moves(state, this);
  }

  /** Adds the moves of one more state. */
  public void listMore(CodedSpace space, long state, int position) {
    parent = position;
    space.moves(state, this);
  }

  /** Adds the moves of the states at {@code [from, to)}, which lie in one page of the tree. */
  void expand(Layers<?> layers, long from, long to) {
    parentsIn = keepsParents && layers.visited instanceof VisitedHashes ? layers.tree : null;
    int first = LongList.offset(from);
    int count = (int) (to - from);
    // If adding a move never has to grow a buffer, it compiles to a few instructions.
    reserve(size + USUAL_MOVES * count);
    if (paid != null) {
      paid.reserve(paid.size + USUAL_MOVES * count);
    }
    pageStart = (int) from - first;
    layers.space.moves(layers.tree.states.page(from), first, first + count, this);
  }

  /** Notes that the next moves come from the state at this offset of the page being expanded. */
  public void beginState(int offset) {
    parent = pageStart + offset;
    if (parentsIn != null) {
      back = parentsIn.parentOf(parent);
    }
  }
}
