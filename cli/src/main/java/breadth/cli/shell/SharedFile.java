package breadth.cli.shell;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A user's file that is changed again and again, perhaps by several runs at once. It is only ever
 * replaced by renaming a complete draft, so a kill or a full disk leaves the old or the new.
 *
 * <p>A file's draft always has the same name, and whoever holds the draft's lock has the turn. So
 * runs do not undo each other, and the next run clears away what a killed one left.
 */
public final class SharedFile {
  private SharedFile() {}

  /** Changes the latest contents. A file that does not exist has none. */
  public static void update(Path file, UnaryOperator<byte[]> change) {
    try {
      Path target = Draft.target(file);
      if (Draft.isStream(target)) {
        throw new IOException("Not a regular file");
      }
      if (Files.exists(target) && !Files.isWritable(target)) {
        throw new AccessDeniedException(target.toString());
      }
      Path draft =
          target.resolveSibling(
              ".breadth-save-" + Integer.toHexString(target.getFileName().toString().hashCode()));
      boolean isDone = false;
      while (!isDone) {
        isDone = tryUpdate(target, draft, change);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** False if somebody else got in first. */
  private static boolean tryUpdate(Path target, Path draft, UnaryOperator<byte[]> change)
      throws IOException {
    Optional<Object> expected = identity(draft);
    try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, NOFOLLOW_LINKS)) {
      channel.lock();
      // While we waited, the run before us may have renamed or deleted what we have opened.
      if (expected.isEmpty() || !expected.equals(identity(draft))) {
        return false;
      }
      boolean isRenamed = false;
      try {
        byte[] before = contents(target);
        byte[] after = change.apply(before);
        if (Arrays.equals(before, after)) {
          return true;
        }
        copyAccess(target, draft);
        Channels.newOutputStream(channel.truncate(0)).write(after);
        channel.force(true);
        // An editor takes no lock.
        if (Arrays.equals(before, contents(target))) {
          Files.move(draft, target, ATOMIC_MOVE);
          isRenamed = true;
        }
        return isRenamed;
      } finally {
        if (!isRenamed) {
          Files.deleteIfExists(draft);
        }
      }
    }
  }

  private static Optional<Object> identity(Path file) throws IOException {
    try {
      BasicFileAttributes found =
          Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // Windows has no keys.
      return Optional.of(Objects.requireNonNullElse(found.fileKey(), found.creationTime()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private static byte[] contents(Path file) throws IOException {
    return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
  }

  private static void copyAccess(Path target, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null || !Files.exists(target)) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    if (!view.readAttributes().permissions().equals(old.permissions())) {
      view.setPermissions(old.permissions());
    }
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root may give a file away, so somebody else's becomes ours.
    }
  }
}
