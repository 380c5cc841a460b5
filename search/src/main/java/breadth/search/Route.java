package breadth.search;

import java.util.Arrays;
import java.util.List;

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
    LongMoves options = LongMoves.inFull();
    int[] moves = new int[codes.length - 1];
    long cost = 0;
    long secondCost = 0;
    for (int step = 0; step < moves.length; step++) {
      options.list(coding.space(), codes[step]);
      int taken = cheapestMoveTo(codes[step + 1], options);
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

  @Override
  public String toString() {
    return "cost " + cost + ": " + states.stream().map(Coding::describe).toList();
  }
}
