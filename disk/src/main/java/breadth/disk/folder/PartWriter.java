package breadth.disk.folder;

import breadth.disk.block.KeyArrays;
import breadth.disk.block.KeySink;
import breadth.disk.block.RunWriter;
import breadth.disk.block.TaskMonitor;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a {@link LayerPart}, and takes its sample on the way. With no states it makes no file. */
public final class PartWriter implements KeySink, Closeable {
  private static final int MOST_SAMPLED = 32;

  /** Samples stay in memory, so those of wide keys are fewer. */
  private static final int USUAL_SAMPLE_WORDS = 256;

  private final LayerFiles files;
  private final TaskMonitor monitor;
  private final String file;
  private final int words;
  private final long[] last;
  private final long[] sample;
  private @Nullable OutputStream out;
  private @Nullable RunWriter run;
  private long states;
  private int sampled;
  private long stride = 1;

  PartWriter(LayerFiles files, String file, TaskMonitor monitor) {
    this.files = files;
    this.monitor = monitor;
    this.file = file;
    words = files.words();
    last = new long[words];
    sample =
        new long
            [Integer.highestOneBit(Math.max(2, Math.min(MOST_SAMPLED, USUAL_SAMPLE_WORDS / words)))
                * words];
  }

  @Override
  public void add(long[] keys, int from, int to) throws IOException {
    if (from == to) {
      return;
    }
    if (run == null) {
      monitor.writing(Storage.SLACK);
      out = files.storage().create(file);
      run = new RunWriter(out, file, words, monitor);
    }
    run.add(keys, from, to);
    KeyArrays.copy(keys, to - words, last, 0, words);
    long before = states;
    states += (to - from) / words;
    while (sampled * stride < states) {
      if (sampled * words == sample.length) {
        thinSample();
      }
      int at = from + (int) (sampled * stride - before) * words;
      KeyArrays.copy(keys, at, sample, sampled++ * words, words);
    }
  }

  private void thinSample() {
    sampled /= 2;
    stride *= 2;
    for (int i = 1; i < sampled; i++) {
      KeyArrays.copy(sample, 2 * i * words, sample, i * words, words);
    }
  }

  /** The part, or none. It is stored once this writer is closed. */
  public List<LayerPart> finish() throws IOException {
    return run == null
        ? List.of()
        : List.of(
            new LayerPart(
                file, states, run.finish(), last, Arrays.copyOf(sample, sampled * words)));
  }

  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }
}
