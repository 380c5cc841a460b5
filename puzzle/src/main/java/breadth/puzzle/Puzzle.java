package breadth.puzzle;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A puzzle, as its rules alone. Solving, checking, generating, shrinking, viewing and analysis are
 * all derived from them.
 *
 * <p>One instance serves every board, on several threads, so its fields must be final: whatever the
 * input says belongs in the board.
 *
 * @param <B> a board: what stays the same during play, such as a {@link Grid}, or a record of all
 *     that was read
 * @param <S> a state: what a move changes. It is an unchanging value with {@code equals}, such as a
 *     {@link Cell}, a string, a number, a list or a record of those, and never an array
 */
public interface Puzzle<B, S> {
  /** How the input looks, and what it promises. */
  Format<B> input();

  /** Where play may start. From several starts, the nearest counts. */
  List<S> starts(B board);

  /**
   * Lists the moves from a state. Equal states must give the same moves in the same order, which is
   * the order that breaks ties between routes.
   */
  void moves(B board, S state, MoveList<S> moves);

  /** Whether a state wins. Only an answer that is about distances can do without this. */
  default boolean isGoal(B board, S state) {
    throw new UnsupportedOperationException("this answer needs a goal: write isGoal");
  }

  /** What the judge asks about a board, and in what words. */
  Answer answer(B board);

  /**
   * What the search remembers of a state, so as not to visit it again. By default that is all of
   * it. Where a state holds a clock, and arriving sooner is never worse, leave the clock out: of
   * the states with one key, only the first to be reached is kept. Every move must then cost 1.
   */
  default Object visitedKey(B board, S state) {
    return state;
  }

  /** A state as text, on one line or several. */
  default String show(B board, S state) {
    return state.toString();
  }

  /** The grid to draw on. By default it is the board, or the first grid in a record. */
  default Optional<Grid> grid(B board) {
    return Components.of(board, Grid.class).stream().findFirst();
  }

  /** Where a state is on the grid. By default it is the state, or the cells in a record. */
  default List<Cell> cells(B board, S state) {
    return Components.of(state, Cell.class);
  }

  /**
   * The input of a board on which play starts from this state, for {@code analyze}. By default the
   * start's symbol, word or number in the board's own input is replaced.
   */
  default Optional<String> inputFrom(B board, S state) {
    return Optional.empty();
  }

  /**
   * Kinds of input to try besides the derived ones, by name. One with a derived kind's name, such
   * as {@code "random"}, takes its place.
   */
  default Map<String, Trap> traps() {
    return Map.of();
  }
}
