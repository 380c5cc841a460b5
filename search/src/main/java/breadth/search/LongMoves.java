package breadth.search;

import breadth.search.engine.CodedSpace;
import breadth.search.engine.CostUse;
import breadth.search.engine.MoveBuffer;
import java.io.Serializable;

/**
 * Takes the moves that a {@link LongSpace} lists: a state's successors. A move may carry a number,
 * which {@link Route#moves()} gives back, or a name of any type, for {@link Route#moves(Class)}.
 *
 * <pre>{@code
 * moves.add(n + 1);        // costs 1
 * moves.add(7, n * 2, 5);  // has the number 7, and costs 5
 * }</pre>
 */
public final class LongMoves {
  private final MoveBuffer buffer;

  private LongMoves(MoveBuffer buffer) {
    this.buffer = buffer;
  }

  /**
   * Adds a move that costs 1, numbered by its place among this state's moves, from 0.
   *
   * @param next where it leads
   */
  public void add(long next) {
    buffer.add(next);
  }

  /**
   * Adds a move that costs 1, with a number of your own.
   *
   * @param move its number
   * @param next where it leads
   */
  public void add(int move, long next) {
    buffer.addNumbered(move, next, next);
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

  /**
   * Adds a move with a cost.
   *
   * @param move its number
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void add(int move, long next, int cost) {
    buffer.add(move, next, cost);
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
    buffer.add(move, null, next, cost, secondCost);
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
    buffer.addNamed(name, next, cost, secondCost);
  }

  /** A user's space, as the engine calls it. */
  @SuppressWarnings("serial") // Only a space that goes to a cluster need be serializable.
  static final class Adapter implements CodedSpace, Serializable {
    private static final long serialVersionUID = 1;

    private final LongSpace space;

    Adapter(LongSpace space) {
      this.space = space;
    }

    @Override
    public void moves(long state, MoveBuffer buffer) {
      space.moves(state, new LongMoves(buffer));
    }

    /** The innermost loop of a search of longs. It makes one object for the whole batch. */
    @Override
    public void moves(long[] states, int from, int to, MoveBuffer buffer) {
      LongMoves moves = new LongMoves(buffer);
      for (int i = from; i < to; i++) {
        buffer.beginState(i);
        space.moves(states[i], moves);
      }
    }
  }
}
