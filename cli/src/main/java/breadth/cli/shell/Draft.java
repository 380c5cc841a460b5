package breadth.cli.shell;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** A file's next contents, kept under another name until they are complete. */
final class Draft {
  private static final int MOST_LINKS = 40;

  /** What a file would lose if another took its name. */
  private static final String IDENTITY = "unix:nlink,uid,gid";

  private final Path named;

  /** Where its links lead, whether or not anything is there yet. */
  private final Path target;

  private Path draft;
  private boolean takesItsPlace = true;

  Draft(Path file) throws IOException {
    named = file;
    target = target(file);
    draft =
        target.resolveSibling(
            ".breadth-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  static Path target(Path file) throws IOException {
    Path at = inRealFolder(file.toAbsolutePath());
    for (int links = 0; Files.isSymbolicLink(at) && !isDescriptor(at); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("Too many levels of symbolic links");
      }
      at = inRealFolder(at.resolveSibling(Files.readSymbolicLink(at)));
    }
    return at;
  }

  /** A device, a pipe or an open file such as /dev/stdout, none of which can be replaced. */
  boolean isStream() {
    return isStream(target);
  }

  static boolean isStream(Path target) {
    return isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
  }

  void stream(byte[] bytes) throws IOException {
    if (isDescriptor(target) && target.endsWith("1")) {
      // Opened anew it would have its own position, and what is printed next would overwrite this.
      new FileOutputStream(FileDescriptor.out).write(bytes);
    } else {
      Files.write(target, bytes, APPEND);
    }
  }

  void write(byte[] bytes) throws IOException {
    if (!Files.exists(target)) {
      Files.createFile(draft);
    } else if (!Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    } else if (!Files.isWritable(target.resolveSibling("."))) {
      draft = Files.createTempFile("breadth-", "");
      takesItsPlace = false;
    } else {
      Files.createFile(draft);
      if (target.getFileSystem().supportedFileAttributeViews().contains("unix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        takesItsPlace =
            Files.readAttributes(draft, IDENTITY).equals(Files.readAttributes(target, IDENTITY));
      }
    }
    Files.write(draft, bytes);
  }

  void commit() {
    try {
      if (!takesItsPlace || !rename()) {
        // The draft has shown that the contents fit.
        try (FileChannel file = FileChannel.open(target, WRITE)) {
          file.truncate(Files.copy(draft, Channels.newOutputStream(file)));
        }
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(named, e);
    }
  }

  /** False if the file can only be written in place, as one that is mounted by itself. */
  private boolean rename() throws IOException {
    try {
      Files.move(draft, target, ATOMIC_MOVE);
      return true;
    } catch (FileSystemException e) {
      if (!Files.isRegularFile(target)) {
        throw e;
      }
      return false;
    }
  }

  void discard() {
    draft.toFile().delete();
  }

  private static Path inRealFolder(Path file) throws IOException {
    Path folder = file.getParent();
    return folder == null ? file : folder.toRealPath().resolve(file.getFileName());
  }

  private static boolean isDescriptor(Path file) {
    return file.startsWith("/proc") || file.startsWith("/dev/fd");
  }
}
