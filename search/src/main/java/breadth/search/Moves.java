package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.CostUse;
import breadth.search.engine.MoveBuffer;
import breadth.search.engine.ObjectSpace;
import breadth.search.table.Encoder;
import java.io.Serializable;

/**
 * Takes the moves that a {@link Space} lists: a state's successors. A move may carry a number,
 * which {@link Route#moves()} gives back, or a name of any type, for {@link Route#moves(Class)}.
 *
 * <pre>{@code
 * moves.add(next);                  // costs 1
 * moves.addNamed("jump", next, 5);  // has a name, and costs 5
 * }</pre>
 *
 * @param <S> the type of a state
 */
public final class Moves<S> {
  private final Encoder<S> encoder;
  private final MoveBuffer buffer;

  private Moves(Encoder<S> encoder, MoveBuffer buffer) {
    this.encoder = encoder;
    this.buffer = buffer;
  }

  /**
   * Adds a move that costs 1, numbered by its place among this state's moves, from 0.
   *
   * @param next where it leads
   */
  public void add(S next) {
    buffer.add(code(next));
  }

  /**
   * Adds a move that costs 1, with a number of your own.
   *
   * @param move its number
   * @param next where it leads
   * @throws IllegalArgumentException if the state is an {@link Integer}, since two ints could also
   *     mean a state and its cost. Write {@code add(move, next, 1)}
   */
  public void add(int move, S next) {
    if (next instanceof Integer) {
      throw CostUse.twoInts(move, next);
    }
    buffer.addNumbered(move, code(next), next instanceof Long n ? n : CostUse.NOT_A_NUMBER);
  }

  /**
   * Adds a move with a cost.
   *
   * @param move its number
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void add(int move, S next, int cost) {
    buffer.add(move, code(next), cost);
  }

  /**
   * Adds a move with two costs, for {@link Costs#ANY}.
   *
   * @param move its number
   * @param next where it leads
   * @param cost what the search makes least
   * @param secondCost what it makes least among routes of equal cost
   */
  public void add(int move, S next, int cost, int secondCost) {
    buffer.add(move, null, code(next), cost, secondCost);
  }

  /**
   * Adds a named move that costs 1.
   *
   * @param name what the route will call it, such as an enum constant, a string or a record
   * @param next where it leads
   */
  public void addNamed(Object name, S next) {
    addNamed(name, next, 1, 0);
  }

  /**
   * Adds a named move with a cost.
   *
   * @param name what the route will call it
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void addNamed(Object name, S next, int cost) {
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
  public void addNamed(Object name, S next, int cost, int secondCost) {
    buffer.addNamed(name, code(next), cost, secondCost);
  }

  private long code(S state) {
    return encoder.code(Coding.requireState(state));
  }

  /** A user's space, as the engine calls it. */
  @SuppressWarnings("serial") // Only a space that goes to a cluster need be serializable.
  static final class Adapter<S> implements ObjectSpace<S>, Serializable {
    private static final long serialVersionUID = 1;

    private final Space<S> space;

    Adapter(Space<S> space) {
      this.space = space;
    }

    @Override
    public void moves(S state, Encoder<S> encoder, MoveBuffer buffer) {
      space.moves(state, new Moves<>(encoder, buffer));
    }
  }
}
