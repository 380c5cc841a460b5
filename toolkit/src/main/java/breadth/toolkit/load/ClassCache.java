package breadth.toolkit.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.files.Drafts;
import breadth.toolkit.rules.Trust;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Keeps a puzzle file's classes between runs, with the source that they came from. They are code,
 * so a folder or file that anyone else could write is not used. Where there is no cache to be had,
 * the puzzle is compiled each time.
 */
final class ClassCache {
  private final Path folder;
  private final Path entry;
  private final byte[] source;

  /** A file has one entry, which an edit replaces. */
  ClassCache(Path folder, String path, byte[] source) {
    this.folder = folder;
    this.source = source;
    entry =
        folder.resolve(
            Long.toHexString(checksum(new File(path).getAbsolutePath().getBytes(UTF_8)))
                + ".classes");
  }

  static Path usualFolder() {
    String named = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return new File(named).isAbsolute()
        ? Path.of(named, "breadth")
        : Path.of(home, ".cache", "breadth");
  }

  /** Empty if there is no entry for this source and this Breadth, or it is damaged. */
  Optional<Compiled> read() {
    try {
      if (!isPrivate(folder) || !isPrivate(entry)) {
        return Optional.empty();
      }
      ByteBuffer stored = ByteBuffer.wrap(bytes(entry.toFile()));
      if (stored.remaining() < Long.BYTES || stored.getLong() != checksum(stored.duplicate())) {
        return Optional.empty();
      }
      if (!text(stored).equals(stamp()) || !Arrays.equals(field(stored), source)) {
        return Optional.empty();
      }
      String puzzle = text(stored);
      Trust trust = Trust.valueOf(text(stored));
      Map<String, byte[]> classes = new HashMap<>();
      while (stored.hasRemaining()) {
        classes.put(text(stored), field(stored));
      }
      return Optional.of(new Compiled(puzzle, classes, trust));
    } catch (IOException unusable) {
      return Optional.empty();
    }
  }

  /** Whole or not at all, since another run may be reading. */
  void write(Compiled compiled) {
    try {
      boolean isPosix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
      if (isPosix) {
        Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      } else {
        Files.createDirectories(folder);
      }
      if (isPrivate(folder)) {
        byte[] body = encode(compiled);
        ByteBuffer stored = ByteBuffer.allocate(Long.BYTES + body.length).putLong(checksum(body));
        try (Drafts drafts = new Drafts(folder)) {
          Path draft = drafts.add(entry.getFileName().toString(), stored.put(body).array());
          if (isPosix) {
            Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rw-------"));
          }
          drafts.commit();
        }
      }
    } catch (IOException | UncheckedIOException unwritable) {
      // The next run compiles it again.
    }
  }

  private byte[] encode(Compiled compiled) throws IOException {
    List<byte[]> fields =
        new ArrayList<>(
            List.of(
                stamp().getBytes(UTF_8),
                source,
                compiled.puzzle().getBytes(UTF_8),
                compiled.trust().name().getBytes(UTF_8)));
    compiled.classes().forEach((name, code) -> fields.addAll(List.of(name.getBytes(UTF_8), code)));
    ByteBuffer body =
        ByteBuffer.allocate(fields.stream().mapToInt(field -> Integer.BYTES + field.length).sum());
    fields.forEach(field -> body.putInt(field.length).put(field));
    return body.array();
  }

  /**
   * This Java, and the contents of what puzzles are compiled against: a rebuild may keep its dates.
   */
  private static String stamp() throws IOException {
    StringBuilder stamp = new StringBuilder(System.getProperty("java.version"));
    for (File jar : PuzzleFile.classPath()) {
      stamp.append(' ').append(jar.isFile() ? checksum(bytes(jar)) : jar.lastModified());
    }
    return stamp.toString();
  }

  /** Where there are no such permissions, as on Windows, a user's own folder is private already. */
  private static boolean isPrivate(Path path) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (view == null) {
      return true;
    }
    PosixFileAttributes attributes = view.readAttributes();
    return attributes.owner().getName().equals(System.getProperty("user.name"))
        && !attributes.permissions().contains(PosixFilePermission.GROUP_WRITE)
        && !attributes.permissions().contains(PosixFilePermission.OTHERS_WRITE);
  }

  private static byte[] bytes(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    }
  }

  private static byte[] field(ByteBuffer stored) {
    byte[] field = new byte[stored.getInt()];
    stored.get(field);
    return field;
  }

  private static String text(ByteBuffer stored) {
    return new String(field(stored), UTF_8);
  }

  private static long checksum(byte[] bytes) {
    return checksum(ByteBuffer.wrap(bytes));
  }

  private static long checksum(ByteBuffer bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return crc.getValue();
  }
}
