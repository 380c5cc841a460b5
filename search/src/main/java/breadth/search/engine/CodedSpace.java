package breadth.search.engine;

/** Rules whose states are codes, which are the longs that the searches work on. */
public interface CodedSpace {
  /** Adds the moves from one state to the buffer. */
  void moves(long code, MoveBuffer moves);

  /** Adds the moves from a batch of states, which is {@code codes[from..to)}. */
  default void moves(long[] codes, int from, int to, MoveBuffer moves) {
    for (int i = from; i < to; i++) {
      moves.beginState(i);
      moves(codes[i], moves);
    }
  }
}
