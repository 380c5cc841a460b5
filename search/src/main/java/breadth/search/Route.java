package breadth.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A best way from a start to a goal. Immutable.
 *
 * @param <S> the type of a state
 */
public final class Route<S> {
  private final List<S> states;
  private final int[] moves;
  private final long cost;
  private final long secondCost;

  private Route(List<S> states, int[] moves, long cost, long secondCost) {
    this.states = states;
    this.moves = moves;
    this.cost = cost;
    this.secondCost = secondCost;
  }

  /** Asks the space again for each step, which spares the search from storing every move. */
  static <S> Route<S> through(long[] codes, Coding<S> coding) {
    return through(codes, null, coding);
  }

  /** Each step takes the move at the given place in the space's list, or else the cheapest. */
  static <S> Route<S> through(long[] codes, int @Nullable [] places, Coding<S> coding) {
    LongMoves options = LongMoves.inFull();
    int[] moves = new int[codes.length - 1];
    long cost = 0;
    long secondCost = 0;
    for (int step = 0; step < moves.length; step++) {
      options.list(coding.space(), codes[step]);
      int taken = places != null ? places[step] : cheapestMoveTo(codes[step + 1], options);
      if (taken < 0) {
        throw new IllegalStateException(
            "the space has no move from %s to %s: it changed, or the backward space is not its reverse"
                .formatted(
                    Coding.describe(coding.state(codes[step])),
                    Coding.describe(coding.state(codes[step + 1]))));
      }
      moves[step] = options.number(taken);
      cost += options.cost(taken);
      secondCost += options.secondCost(taken);
    }
    return new Route<>(coding.states(codes), moves, cost, secondCost);
  }

  private static int cheapestMoveTo(long next, LongMoves options) {
    int best = -1;
    for (int i = 0; i < options.size; i++) {
      if (options.states[i] == next
          && (best < 0 || bothCosts(options, i) < bothCosts(options, best))) {
        best = i;
      }
    }
    return best;
  }

  private static long bothCosts(LongMoves options, int i) {
    return ((long) options.cost(i) << 32) | options.secondCost(i);
  }

  /** {@return every state on the way, the start first and the goal last} */
  public List<S> states() {
    return states;
  }

  /** {@return the state where the route ends} */
  public S last() {
    return states.get(states.size() - 1);
  }

  /** {@return the number that the space gave each move taken} */
  public List<Integer> moves() {
    return Arrays.stream(moves).boxed().toList();
  }

  /**
   * {@return the name of each move taken}
   *
   * @param <M> the type of a name
   * @param names the names by move number, such as an enum's {@code values()}
   */
  public <M> List<M> moves(M[] names) {
    return Arrays.stream(moves).mapToObj(move -> names[move]).toList();
  }

  /**
   * {@return the moves taken, a letter each}
   *
   * @param letters the letters by move number, such as {@code "UDLR"}
   */
  public String spell(String letters) {
    char[] spelled = new char[moves.length];
    for (int step = 0; step < moves.length; step++) {
      spelled[step] = letters.charAt(moves[step]);
    }
    return new String(spelled);
  }

  /** {@return the sum of the moves' costs} */
  public long cost() {
    return cost;
  }

  /** {@return the sum of the moves' second costs} */
  public long secondCost() {
    return secondCost;
  }

  /** Two routes are equal if they take the same moves through equal states at the same costs. */
  @Override
  @SuppressWarnings("exports") // Users need not have the annotations.
  public boolean equals(@Nullable Object other) {
    return other instanceof Route<?> route
        && cost == route.cost
        && secondCost == route.secondCost
        && Arrays.equals(moves, route.moves)
        && Arrays.deepEquals(states.toArray(), route.states.toArray());
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.deepHashCode(states.toArray()) + Arrays.hashCode(moves);
  }

  @Override
  public String toString() {
    return "cost " + cost + ": " + states.stream().map(Coding::describe).toList();
  }
}
