package breadth.toolkit.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;

/** A lock that one process holds at a time. The system frees it if that process is killed. */
record FileMutex(Path file, FileChannel channel) implements Closeable {
  static FileMutex acquire(Path file) throws IOException {
    while (true) {
      Optional<Object> expected = identity(file);
      FileChannel channel =
          FileChannel.open(Disk.makeFolderFor(file), CREATE, WRITE, NOFOLLOW_LINKS);
      channel.lock();
      // While we waited, the last holder may have deleted the file that we opened.
      if (expected.isPresent() && expected.equals(identity(file))) {
        return new FileMutex(file, channel);
      }
      channel.close();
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

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.delete(file);
    }
  }
}
