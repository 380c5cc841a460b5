package breadth.disk.engine;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import breadth.disk.folder.LocalStorage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * One partition's runs of moves, end to end in a file, until they are merged. It is never synced:
 * after a crash its layer begins again.
 */
final class Spill {
  private final Path file;
  private final Semaphore turn = new Semaphore(1);
  private final Queue<Long> starts = new ArrayDeque<>();
  private long bytes;

  Spill(Path file) {
    this.file = file;
  }

  /** Takes one more run. Other threads wait until the stream is closed. */
  OutputStream append() throws IOException {
    OutputStream out = Files.newOutputStream(file, CREATE, APPEND);
    OutputStream run =
        new BufferedOutputStream(out, LocalStorage.BUFFER_BYTES) {
          @Override
          public void close() throws IOException {
            try {
              super.close();
              starts.add(bytes);
              bytes = Files.size(file);
            } finally {
              turn.release();
            }
          }
        };
    turn.acquireUninterruptibly();
    return run;
  }

  /** How many runs have not been taken. */
  int runs() {
    return starts.size();
  }

  FileChannel open() throws IOException {
    return FileChannel.open(file);
  }

  /** The oldest runs. They share a channel, since a process may open only so many files. */
  Iterator<InputStream> take(int count, FileChannel channel) {
    return Stream.generate(() -> read(channel, starts.remove())).limit(count).toList().iterator();
  }

  private static InputStream read(FileChannel channel, long start) {
    return new InputStream() {
      private long position = start;

      @Override
      public int read(byte[] into, int at, int length) throws IOException {
        int count = channel.read(ByteBuffer.wrap(into, at, length), position);
        position += Math.max(0, count);
        return count;
      }

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }
    };
  }

  /** Returns how many bytes that frees. */
  long delete() throws IOException {
    Files.delete(file);
    return bytes;
  }
}
