package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.MoveBuffer;
import breadth.search.engine.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shortest path: a best way from a start to a goal. Immutable.
 *
 * <pre>{@code
 * Route<Long> route = search.routeTo(100L).orElseThrow();
 * System.out.println(route.cost() + " moves: " + route.states());
 * }</pre>
 *
 * @param <S> the type of a state
 */
public final class Route<S> {
  private final List<S> states;
  private final int[] moves;
  private final @Nullable Object[] names;
  private final long cost;
  private final long secondCost;

  /** Of the steps that are numbered by their place, the one whose state had the fewest moves. */
  private final int narrowestStep;

  private final int fewestMoves;

  /** The enums that name the moves on offer. The ordinals of two would be taken for each other. */
  private final Set<Class<?>> enums = new HashSet<>();

  /**
   * Asks the space again for each step, which spares the search from storing every move. A step
   * takes the move at the given place in the space's list or, without places, the cheapest.
   */
  private Route(long[] codes, int @Nullable [] places, Coding<S> coding) {
    states = coding.states(codes);
    moves = new int[codes.length - 1];
    names = new Object[moves.length];
    MoveBuffer options = MoveBuffer.withDetails();
    long sum = 0;
    long secondSum = 0;
    int narrowest = 0;
    int fewest = Integer.MAX_VALUE;
    for (int step = 0; step < moves.length; step++) {
      options.list(coding.space(), codes[step]);
      int taken = places != null ? places[step] : cheapestMoveTo(codes[step + 1], options);
      if (taken < 0 || taken >= options.size || options.states[taken] != codes[step + 1]) {
        throw noMove(states.get(step), states.get(step + 1));
      }
      for (int i = 0; i < options.size; i++) {
        if (options.details.name(i) instanceof Enum<?> constant) {
          enums.add(constant.getDeclaringClass());
        }
      }
      moves[step] = options.details.number(taken);
      names[step] = options.details.name(taken);
      sum += options.cost(taken);
      secondSum += options.secondCost(taken);
      if (options.details.isNumberedByPlace(taken) && options.size < fewest) {
        narrowest = step;
        fewest = options.size;
      }
    }
    cost = sum;
    secondCost = secondSum;
    narrowestStep = narrowest;
    fewestMoves = fewest;
  }

  static <S> Route<S> through(long[] codes, Coding<S> coding) {
    return new Route<>(codes, null, coding);
  }

  static <S> Route<S> through(List<S> states, Settings<S> settings) {
    Coding<S> coding = settings.coding.blank(1);
    return through(states.stream().mapToLong(coding::code).toArray(), coding);
  }

  static <S> Route<S> through(long[] codes, int[] places, Coding<S> coding) {
    return new Route<>(codes, places, coding);
  }

  private static IllegalStateException noMove(Object from, Object to) {
    return new IllegalStateException(
        "the space has no move from %s to %s: it changed, or the backward space is not its reverse"
            .formatted(Coding.describe(from), Coding.describe(to)));
  }

  private static int cheapestMoveTo(long next, MoveBuffer options) {
    int best = -1;
    for (int i = 0; i < options.size; i++) {
      if (options.states[i] == next
          && (best < 0 || bothCosts(options, i) < bothCosts(options, best))) {
        best = i;
      }
    }
    return best;
  }

  private static long bothCosts(MoveBuffer options, int i) {
    return ((long) options.cost(i) << 32) | options.secondCost(i);
  }

  /** {@return every state on the way, the start first and the goal last} */
  public List<S> states() {
    return states;
  }

  /** {@return the state where the route ends} */
  public S last() {
    return states.get(moves.length);
  }

  /**
   * {@return the number of each move taken} A move that was given none has its place among its
   * state's moves or, if an enum constant names it, that constant's ordinal.
   */
  public List<Integer> moves() {
    List<Integer> numbers = new ArrayList<>(moves.length);
    for (int move : moves) {
      numbers.add(move);
    }
    return Collections.unmodifiableList(numbers);
  }

  /**
   * {@return the name that the space gave each move taken, by {@code addNamed}}
   *
   * @param <M> the type of a name
   * @param type the class of the names
   * @throws IllegalArgumentException if a move has no name of that class
   */
  public <M> List<M> moves(Class<M> type) {
    List<M> named = new ArrayList<>(names.length);
    for (Object name : names) {
      if (!type.isInstance(name)) {
        throw new IllegalArgumentException(
            "the move from %s has no name of type %s: give it one with addNamed"
                .formatted(Coding.describe(states.get(named.size())), type.getSimpleName()));
      }
      named.add(type.cast(name));
    }
    return Collections.unmodifiableList(named);
  }

  /**
   * {@return the name of each move taken, looked up by its number}
   *
   * @param <M> the type of a name
   * @param names the names by move number, such as an enum's {@code values()}
   * @throws IllegalArgumentException as {@link #spell} does
   */
  public <M> List<M> moves(M[] names) {
    checkNumbers(names.length, "names");
    List<M> named = new ArrayList<>(moves.length);
    for (int move : moves) {
      named.add(names[move]);
    }
    return Collections.unmodifiableList(named);
  }

  /**
   * {@return the moves taken, a letter each}
   *
   * @param letters the letters by move number, such as {@code "UDLR"}
   * @throws IllegalArgumentException if a number has no letter; or if moves are numbered by their
   *     place and a state on the route has fewer moves than there are letters, since the move that
   *     it left out may have shifted the others
   */
  public String spell(String letters) {
    checkNumbers(letters.length(), "letters");
    char[] spelled = new char[moves.length];
    for (int step = 0; step < moves.length; step++) {
      spelled[step] = letters.charAt(moves[step]);
    }
    return new String(spelled);
  }

  private void checkNumbers(int count, String labels) {
    if (enums.size() > 1) {
      throw new IllegalArgumentException(
          "the moves are named by more than one enum, so their numbers clash: use"
              + " moves(Object.class)");
    }
    if (fewestMoves < count) {
      throw new IllegalArgumentException(
          "there are %d %s, but the state %s lists only %d of the moves, so a move's place does not tell which it is: use add(move, next) or addNamed"
              .formatted(count, labels, Coding.describe(states.get(narrowestStep)), fewestMoves));
    }
    for (int move : moves) {
      if (move < 0 || move >= count) {
        throw new IllegalArgumentException(
            "the route takes move number %d, but the %s given are for 0 to %d"
                .formatted(move, labels, count - 1));
      }
    }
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
        && Arrays.equals(names, route.names)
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
