package breadth.search.engine;

import breadth.search.table.Encoder;

/** Rules whose states are objects or wide keys. */
public interface ObjectSpace<S> {
  /** Adds the moves from one state to the buffer, each next state as the encoder codes it. */
  void moves(S state, Encoder<S> encoder, MoveBuffer moves);
}
