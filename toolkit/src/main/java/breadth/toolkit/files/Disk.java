package breadth.toolkit.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;

/** Writes one file, through {@link Drafts} wherever it can be replaced. */
public final class Disk {
  static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private static final int MOST_LINKS = 40;
  private static final int WINDOWS_RENAMES = 20;
  private static final long PAUSE_NANOS = 50_000_000;

  /** What a file would lose if another took its name. */
  private static final String IDENTITY = "unix:nlink,uid,gid";

  private Disk() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /** The file may be a pipe or a device. It keeps its links, its owner and its permissions. */
  public static void write(Path file, byte[] bytes) {
    try {
      Path target = target(file);
      if (isDescriptor(target) && target.endsWith("1")) {
        // Opened anew it would have its own position, and later output would overwrite this.
        new FileOutputStream(FileDescriptor.out).write(bytes);
      } else if (isStream(target)) {
        Files.write(target, bytes, APPEND);
      } else if (!replace(target, bytes)) {
        try (FileChannel inPlace = FileChannel.open(target, WRITE)) {
          Channels.newOutputStream(inPlace).write(bytes);
          inPlace.truncate(bytes.length);
        }
      }
    } catch (UncheckedIOException e) {
      throw cannotWrite(file, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** False if the file can only be written in place. */
  private static boolean replace(Path target, byte[] bytes) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target.resolveSibling("."))) {
      return false;
    }
    String name = target.getFileName().toString();
    try (Drafts drafts = new Drafts(target.resolveSibling("."), name, true)) {
      Path draft = drafts.add(name, bytes);
      if (exists
          && !IS_WINDOWS
          && !Files.readAttributes(draft, IDENTITY)
              .equals(Files.readAttributes(target, IDENTITY))) {
        return false;
      }
      try {
        drafts.commit();
        return true;
      } catch (UncheckedIOException refused) {
        // A file that is mounted by itself, as in a container, cannot be replaced.
        if (exists) {
          return false;
        }
        throw refused;
      }
    }
  }

  /**
   * Changes the latest contents of a file that several runs may share; a missing file has none. It
   * is never written in place, and it goes on after Ctrl-C, which is when a run saves its work.
   */
  public static void update(Path file, UnaryOperator<byte[]> change) {
    try {
      Path target = target(file);
      if (isStream(target)) {
        throw new IOException("Not a regular file");
      }
      checkReplaceable(target);
      String name = target.getFileName().toString();
      while (true) {
        try (Drafts drafts = new Drafts(target.resolveSibling("."), name, false)) {
          byte[] before = contents(target);
          byte[] after = change.apply(before);
          if (Arrays.equals(before, after)) {
            return;
          }
          drafts.add(name, after);
          // An editor takes no lock.
          if (Arrays.equals(before, contents(target))) {
            drafts.commit();
            return;
          }
        }
      }
    } catch (UncheckedIOException e) {
      throw cannotWrite(file, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  private static byte[] contents(Path file) throws IOException {
    return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
  }

  /** Where its links lead, whether or not anything is there yet. */
  private static Path target(Path file) throws IOException {
    Path at = file.toAbsolutePath();
    for (int links = 0; links <= MOST_LINKS; links++) {
      Path folder = at.getParent();
      at = folder == null ? at : folder.toRealPath().resolve(at.getFileName());
      if (!Files.isSymbolicLink(at) || isDescriptor(at)) {
        return at;
      }
      at = at.resolveSibling(Files.readSymbolicLink(at));
    }
    throw new IOException("Too many levels of symbolic links");
  }

  private static boolean isStream(Path target) {
    return isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
  }

  /** An open file, such as /dev/stdout leads to. */
  private static boolean isDescriptor(Path file) {
    return file.startsWith("/proc") || file.startsWith("/dev/fd");
  }

  static Path makeFolderFor(Path file) throws IOException {
    Path home = file.getParent();
    if (home != null && !Files.isDirectory(home)) {
      Files.createDirectories(home);
    }
    return file;
  }

  static void checkReplaceable(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("Is a directory");
    } else if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
  }

  /**
   * Writes a new file to the disk, with the owner and permissions of {@code old} if that exists.
   */
  static void create(Path file, byte[] bytes, Path old) throws IOException {
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      if (!IS_WINDOWS && Files.exists(old)) {
        PosixFileAttributeView view =
            Files.getFileAttributeView(file, PosixFileAttributeView.class);
        PosixFileAttributes access = Files.readAttributes(old, PosixFileAttributes.class);
        if (!view.readAttributes().permissions().equals(access.permissions())) {
          view.setPermissions(access.permissions());
        }
        try {
          view.setGroup(access.group());
          view.setOwner(access.owner());
        } catch (FileSystemException notAllowed) {
          // Only root may give a file away, so somebody else's becomes ours.
        }
      }
      Channels.newOutputStream(channel).write(bytes);
      channel.force(true);
    }
  }

  static void rename(Path from, Path to) throws IOException {
    try {
      // Windows denies it while another program, such as a virus scanner, has either file open.
      retry(IS_WINDOWS ? WINDOWS_RENAMES : 1, () -> Files.move(from, to, ATOMIC_MOVE));
    } catch (AtomicMoveNotSupportedException onAnotherDisk) {
      Files.move(from, to, REPLACE_EXISTING);
    }
    // A power cut can undo a rename until its folder is on the disk.
    try (FileChannel folder = FileChannel.open(to.resolveSibling("."))) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Windows and some network disks cannot sync a folder.
    }
  }

  static void retry(int tries, Cleanup.Step<IOException> step) throws IOException {
    for (int left = tries - 1; left > 0; left--) {
      try {
        step.run();
        return;
      } catch (FileSystemException denied) {
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
    step.run();
  }

  public static Path temporaryFolder(String prefix) {
    try {
      return Files.createTempDirectory(prefix);
    } catch (IOException e) {
      throw cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  /** Java's message may be no more than a file's name, and not the one that the user typed. */
  public static UncheckedIOException cannotWrite(Path file, IOException e) {
    String why = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
    if (e instanceof NoSuchFileException) {
      why = "No such folder";
    } else if (e instanceof AccessDeniedException) {
      why = "Permission denied";
    } else if (e instanceof FileAlreadyExistsException) {
      why = "A file is in the way";
    }
    return new UncheckedIOException("cannot write " + file + " (" + why + ")", e);
  }

  /** Whether a word of the command line names this existing file, by any path or link. */
  public static boolean isSame(Path file, String word) {
    try {
      return Files.exists(file) && new File(word).exists() && Files.isSameFile(file, Path.of(word));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + e.getMessage(), e);
    }
  }
}
