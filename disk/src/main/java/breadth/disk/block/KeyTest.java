package breadth.disk.block;

import java.io.Serializable;

/** A test of keys. Each task starts its own check, since a check may hold buffers. */
public interface KeyTest extends Serializable {
  Check start();

  /** For one thread. */
  interface Check {
    boolean passes(long[] keys, int at);
  }
}
