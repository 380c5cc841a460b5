package breadth.search.engine;

/** Rules whose states are codes, which are the longs that the searches work on. */
public interface CodedSpace {
  /** Adds the moves from one state to the buffer. */
  void moves(long code, MoveBuffer moves);
}
