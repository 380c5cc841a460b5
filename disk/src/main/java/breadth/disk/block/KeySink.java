package breadth.disk.block;

import java.io.IOException;

/** Takes distinct keys in ascending order, a batch at a time. It may overwrite the batch. */
public interface KeySink {
  void add(long[] keys, int from, int to) throws IOException;
}
