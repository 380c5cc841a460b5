package breadth.cli.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Disk;
import breadth.cli.shell.Failure;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.check.Verdict.Kind;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The program under test. Its three streams are files, so it cannot hang us by not reading, nor can
 * a child of it by holding a pipe open.
 */
final class Program implements AutoCloseable {
  /** How one run went. The ending is right if the program exited normally, whatever it printed. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Run(Verdict ending, byte[] output, String errorTail, Duration took) {}

  private static final int POLL_MILLIS = 10;
  private static final int TAIL_BYTES = 2000;
  private static final long MOST_ERROR_BYTES = 256L << 20;
  private static final Map<Integer, String> SIGNALS =
      Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

  private final List<String> command;
  private final Path folder;
  private final Path input;
  private final File output;
  private final File errors;
  private final ProcessTree processes = new ProcessTree();
  private final Thread onExit = new Thread(this::cleanUp);
  private boolean closed;

  Program(List<String> command) {
    this.command = command;
    try {
      folder = Files.createTempDirectory("breadth-stress-");
    } catch (IOException e) {
      throw Failure.because("cannot make a temporary folder: " + e.getMessage());
    }
    input = folder.resolve("input");
    output = folder.resolve("output").toFile();
    errors = folder.resolve("errors").toFile();
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  Run run(byte[] text, Duration limit) {
    // Several times any right answer, however it is spaced.
    long mostOutput = Math.min((4L << 20) + 32L * text.length, 1L << 30);
    try {
      Process process = start(text);
      long began = System.nanoTime();
      boolean exited = false;
      while (!exited && System.nanoTime() - began < limit.toNanos() && !floods(mostOutput)) {
        exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      }
      Duration took = Duration.ofNanos(System.nanoTime() - began);
      return collect(process, exited, mostOutput, limit, took);
    } catch (IOException e) {
      throw Failure.because(
          "cannot run '"
              + command.get(0)
              + "': "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failure.because("interrupted");
    }
  }

  private synchronized Process start(byte[] text) throws IOException {
    waitIfClosed();
    Disk.write(input, text);
    return processes.start(
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(output)
            .redirectError(errors));
  }

  private synchronized Run collect(
      Process process, boolean exited, long mostOutput, Duration limit, Duration took)
      throws IOException {
    waitIfClosed();
    processes.kill();
    Verdict ending = Verdict.right("");
    if (floods(mostOutput)) {
      ending = new Verdict(Kind.FLOOD, "the program printed far more than any answer needs", "");
    } else if (!exited) {
      ending =
          new Verdict(
              Kind.TIME_OUT,
              "the program was still running after "
                  + limit.toMillis() / 1000.0
                  + " s (--time-limit)",
              "");
    } else if (process.exitValue() != 0) {
      String signal = SIGNALS.get(process.exitValue() - 128);
      ending =
          new Verdict(
              Kind.CRASH,
              "the program ended with status "
                  + process.exitValue()
                  + (signal == null ? "" : " (" + signal + ")"),
              "");
    }
    String tail =
        new String(read(errors, Math.max(0, errors.length() - TAIL_BYTES), TAIL_BYTES), UTF_8);
    return new Run(
        ending,
        read(output, 0, ending.kind() == Kind.FLOOD ? TAIL_BYTES : (int) mostOutput),
        tail,
        took);
  }

  private boolean floods(long mostOutput) {
    return output.length() > mostOutput || errors.length() > MOST_ERROR_BYTES;
  }

  private static byte[] read(File file, long from, int most) throws IOException {
    try (InputStream in = Files.newInputStream(file.toPath())) {
      in.skipNBytes(from);
      return in.readNBytes(most);
    }
  }

  /** After Ctrl-C the JVM is on its way out, and the program's death is no verdict. */
  private void waitIfClosed() {
    while (closed) {
      LockSupport.park();
    }
  }

  private synchronized void cleanUp() {
    closed = true;
    processes.kill();
    for (File file : List.of(input.toFile(), output, errors, folder.toFile())) {
      file.delete();
    }
  }

  @Override
  public void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has nothing left to do.
    }
  }
}
