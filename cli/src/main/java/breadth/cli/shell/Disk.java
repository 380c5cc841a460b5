package breadth.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes a file whole or not at all, with a failure that says which and why. */
public final class Disk {
  private Disk() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    try (Drafts drafts = new Drafts()) {
      drafts.add(file, bytes);
      drafts.commit();
    }
  }

  public static Path temporaryFolder(String prefix) {
    try {
      return Files.createTempDirectory(prefix);
    } catch (IOException e) {
      throw cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  /**
   * Java's message may be no more than a file's name, and not always the one that was asked for.
   */
  public static Failure cannotWrite(Path file, IOException e) {
    String why = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
    if (e instanceof NoSuchFileException) {
      why = "No such folder";
    } else if (e instanceof AccessDeniedException) {
      why = "Permission denied";
    } else if (e instanceof FileAlreadyExistsException) {
      why = "A file is in the way";
    }
    return Failure.because("cannot write " + file + " (" + why + ")");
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
