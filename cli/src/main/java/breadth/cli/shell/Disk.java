package breadth.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes whole files, with a failure that says which and why. */
public final class Disk {
  private Disk() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      out.write(bytes);
    } catch (IOException e) {
      throw Failure.because("cannot write " + e.getMessage());
    }
  }

  /** Whether a word of the command line names this existing file, by any path or link. */
  public static boolean isSame(Path file, String word) {
    try {
      return Files.exists(file) && new File(word).exists() && Files.isSameFile(file, Path.of(word));
    } catch (IOException e) {
      throw Failure.because("cannot read " + e.getMessage());
    }
  }
}
