package breadth.cli.console;

import breadth.toolkit.read.Encoding;
import breadth.toolkit.read.Lines;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A file named on the command line, or standard input for {@code -}, open for reading. */
public final class InputFile implements AutoCloseable {
  public static final String STANDARD_INPUT = "-";

  private final String path;
  private final InputStream stream;
  private final Lines lines;

  public InputFile(String path, Console console) {
    this.path = path;
    try {
      stream = path.equals(STANDARD_INPUT) ? console.in() : new FileInputStream(path);
      lines = new Lines(name(), Encoding.toUtf8(stream)).notingTo(console.err());
    } catch (IOException e) {
      throw Failure.because("cannot read " + e.getMessage());
    }
  }

  /** The whole file, exactly as it is. */
  public static byte[] bytes(String path, Console console) {
    try {
      return path.equals(STANDARD_INPUT) ? readAll(console.in()) : bytes(path);
    } catch (IOException e) {
      throw Failure.because("cannot read " + e.getMessage());
    }
  }

  /** The whole of a file that cannot be standard input. */
  public static byte[] bytes(String path) {
    try (InputStream in = new FileInputStream(path)) {
      return readAll(in);
    } catch (IOException e) {
      throw Failure.because("cannot read " + e.getMessage());
    }
  }

  /** A file stream's own readAllBytes seeks, which fails on a pipe. */
  private static byte[] readAll(InputStream in) throws IOException {
    return new BufferedInputStream(in).readAllBytes();
  }

  /** As messages name it. */
  public String name() {
    return nameOf(path);
  }

  public static String nameOf(String path) {
    return path.equals(STANDARD_INPUT) ? "<stdin>" : path;
  }

  public Lines lines() {
    return lines;
  }

  @Override
  public void close() {
    try {
      if (!path.equals(STANDARD_INPUT)) {
        stream.close();
      }
    } catch (IOException e) {
      throw Failure.because("cannot close " + path + ": " + e.getMessage());
    }
  }
}
