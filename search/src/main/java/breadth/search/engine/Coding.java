package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.Visited;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run's translation between the user's states and the longs that the searches work on. It is
 * why each search is written once for every kind of state.
 */
public interface Coding<S> {
  /** The user's rules, from code to codes. */
  CodedSpace space();

  /** The rules for an {@link Expander}. Their codes may be temporary until {@link #endBatch}. */
  default CodedSpace batchedSpace() {
    return space();
  }

  /** Puts true codes in the moves, and in the paid ones from an index on. */
  default void endBatch(StateBuffer moves, @Nullable StateBuffer paid, int firstPaid) {}

  /** Refuses states that have changed since they were coded. */
  default void checkUnchanged() {}

  /** Before a goal is called unreachable, refuses states that are not equal when made again. */
  default void checkRepeatable(Visited settled, Budget budget) {}

  /** Whether so many states are kept as objects that {@link #repack} may pay. */
  default boolean isDueForRepacking(long settled) {
    return false;
  }

  /**
   * Tries to pack the states more tightly, which changes every code.
   *
   * @return the new code for each old one, or null if nothing has changed
   */
  default @Nullable LongUnaryOperator repack(LongList settled, Budget budget) {
    return null;
  }

  long code(S state);

  /** False if the state is certainly not settled, because it has no code or is blocked. */
  boolean knows(S state);

  /** False if the state is out of range or blocked. */
  default boolean allows(S state) {
    return true;
  }

  /** A hash of the state, which unlike its code does not depend on when it turned up. */
  long fingerprint(long code);

  /** Whether the fingerprint rests on a hashCode, which many states may share. */
  default boolean usesHashCode(long code) {
    return false;
  }

  /** False if the state is blocked. */
  default boolean isOpen(long code) {
    return true;
  }

  S state(long code);

  /** An unmodifiable list that does not keep the run's tables alive. */
  List<S> states(long[] codes);

  Visited newVisited(Budget budget, int threads);

  /** A coding for another run, which remembers no state. */
  Coding<S> blank(int threads);

  long bytes();

  static <S> S requireState(S state) {
    return Objects.requireNonNull(
        state,
        "a state is null: leave out a move that cannot be made, and give a start or a goal a"
            + " value");
  }

  /** A state as a message shows it. */
  static String describe(Object state) {
    return state instanceof long[] key ? Arrays.toString(key) : state.toString();
  }
}
