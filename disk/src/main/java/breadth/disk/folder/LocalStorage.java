package breadth.disk.folder;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder of this machine's file system. It is held as a string, since a path cannot be sent. */
public record LocalStorage(String folder) implements Storage {
  public static final int BUFFER_BYTES = 1 << 15;

  /** Closing any channel to a file frees the whole process's lock, so none may open it twice. */
  private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

  public LocalStorage(Path folder) {
    this(folder.toAbsolutePath().toString());
  }

  public Path path(String name) {
    return Path.of(folder, name);
  }

  /** The system frees the lock when its process dies, however it dies. */
  @Override
  public Closeable lock() throws IOException {
    Path file = makeFolder().resolve(WorkFolder.LOCK);
    if (!LOCKED.add(file)) {
      throw inUse();
    }
    try {
      FileChannel channel = FileChannel.open(file, CREATE, WRITE);
      if (channel.tryLock() == null) {
        channel.close();
        throw inUse();
      }
      return () -> {
        channel.close();
        LOCKED.remove(file);
      };
    } catch (IOException | RuntimeException e) {
      LOCKED.remove(file);
      throw e;
    }
  }

  private Path makeFolder() throws IOException {
    Path path = Path.of(folder);
    try {
      return (Files.isDirectory(path) ? path : Files.createDirectories(path)).toRealPath();
    } catch (FileAlreadyExistsException e) {
      throw new IOException("it is a file, not a folder", e);
    }
  }

  private IllegalStateException inUse() {
    return new SearchRefused("another search is using " + folder);
  }

  @Override
  public List<String> list() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  @Override
  public InputStream open(String name) throws IOException {
    return new BufferedInputStream(Files.newInputStream(path(name)), BUFFER_BYTES);
  }

  @Override
  public OutputStream create(String name) throws IOException {
    FileChannel channel = FileChannel.open(path(name), CREATE_NEW, WRITE);
    return new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES) {
      @Override
      public void close() throws IOException {
        try (channel) {
          flush();
          channel.force(true);
        }
      }
    };
  }

  /** The folder is synced first too, so that a power cut never keeps a record but not its files. */
  @Override
  public void rename(String name, String newName) throws IOException {
    syncFolder();
    Files.move(path(name), path(newName));
    syncFolder();
  }

  private void syncFolder() throws IOException {
    Path path = Path.of(folder);
    // Windows cannot open a folder.
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel channel = FileChannel.open(path)) {
        channel.force(true);
      }
    }
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(path(name));
  }

  @Override
  public String toString() {
    return folder;
  }
}
