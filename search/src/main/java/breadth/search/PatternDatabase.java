package breadth.search;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * Makes lower bounds, for {@link Search#guidedBy}, out of distance tables. A <em>pattern</em> is a
 * state with some details left out, such as where only five of a puzzle's tiles are. To solve the
 * pattern never costs more than to solve the state, and there are few enough patterns for a table.
 *
 * <pre>{@code
 * IndexTable corners = IndexTable.of(cornerSearch.from(cornersOf(solved))).orElseThrow();
 * IndexTable edges = IndexTable.of(edgeSearch.from(edgesOf(solved))).orElseThrow();
 * search.guidedBy(PatternDatabase.max(List.of(
 *     PatternDatabase.ofIndices(corners, Cube::cornersOf),
 *     PatternDatabase.ofIndices(edges, Cube::edgesOf))));
 * }</pre>
 *
 * <p>The table's search starts from the patterns of all the goals, and lists the moves
 * <em>into</em> each pattern. If every move can be undone, those are the usual moves.
 */
public final class PatternDatabase {
  private PatternDatabase() {}

  /**
   * {@return the cost of a state's pattern, as a lower bound} A pattern that is not in the table is
   * a {@link Search#DEAD_END}, or just beyond the cost that was given to {@link Search#within}.
   *
   * @param <S> the type of a state
   * @param <P> the type of a pattern
   * @param table the cost of each pattern. Threads take turns to look in it
   * @param pattern gives a state's pattern
   */
  public static <S, P> ToIntFunction<S> of(
      DistanceTable<P> table, Function<? super S, ? extends P> pattern) {
    return state -> {
      P wanted = pattern.apply(state);
      OptionalLong cost;
      synchronized (table) {
        cost = table.to(wanted);
      }
      return cost.isPresent() ? DistanceTable.asBound(cost.getAsLong()) : table.boundOfAbsent();
    };
  }

  /**
   * {@return the bound that {@link #of} gives, but much faster}
   *
   * @param <S> the type of a state
   * @param table the cost of each pattern
   * @param pattern gives the index of a state's pattern
   */
  public static <S> ToIntFunction<S> ofIndices(
      IndexTable table, ToLongFunction<? super S> pattern) {
    return state -> table.lowerBound(pattern.applyAsLong(state));
  }

  /**
   * {@return the greatest of some lower bounds, which is always a lower bound too}
   *
   * @param <S> the type of a state
   * @param bounds any lower bounds
   */
  public static <S> ToIntFunction<S> max(List<? extends ToIntFunction<? super S>> bounds) {
    ToIntFunction<? super S>[] parts = toArray(bounds);
    return state -> {
      int most = 0;
      for (ToIntFunction<? super S> part : parts) {
        most = Math.max(most, part.applyAsInt(state));
      }
      return most;
    };
  }

  /**
   * {@return the sum of some lower bounds} By calling this method you promise that each move is
   * charged to only one of them, and costs 0 in the others' tables.
   *
   * @param <S> the type of a state
   * @param bounds lower bounds that share no move's cost
   */
  public static <S> ToIntFunction<S> sum(List<? extends ToIntFunction<? super S>> bounds) {
    ToIntFunction<? super S>[] parts = toArray(bounds);
    return state -> {
      long sum = 0;
      for (ToIntFunction<? super S> part : parts) {
        sum += part.applyAsInt(state);
      }
      // A sum that holds a dead end is at least as large as that.
      return (int) Math.min(sum, Search.DEAD_END);
    };
  }

  @SuppressWarnings("unchecked")
  private static <S> ToIntFunction<? super S>[] toArray(
      List<? extends ToIntFunction<? super S>> bounds) {
    return (ToIntFunction<? super S>[]) bounds.toArray(new ToIntFunction<?>[0]);
  }
}
