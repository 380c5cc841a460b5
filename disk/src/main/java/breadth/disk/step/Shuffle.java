package breadth.disk.step;

import java.io.IOException;
import java.io.OutputStream;

/** Carries runs of successors from the tasks that list them to the tasks that merge them. */
public interface Shuffle {
  /** Takes one run, which is complete when the stream is closed. */
  OutputStream open(int partition) throws IOException;
}
