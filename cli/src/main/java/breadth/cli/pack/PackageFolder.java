package breadth.cli.pack;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import breadth.cli.shell.Disk;
import breadth.cli.shell.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.io.file.PathUtils;

/** The folder of a package, which may hold an earlier one and the user's work on it. */
final class PackageFolder {
  /** Written for the user to edit. */
  private static final Set<String> DRAFTS = Set.of(Metadata.FILE, Statement.FILE);

  private final Path root;
  private final Checksums before;

  PackageFolder(Path root) {
    this.root = root;
    before = Checksums.parse(read(Checksums.FILE).orElse(new byte[0]));
  }

  /** That of the package which is here already. */
  Optional<Long> seed() {
    return before.seed();
  }

  boolean has(String path) {
    return Files.exists(root.resolve(path), NOFOLLOW_LINKS);
  }

  /** Whether a file is here that is not just as it was generated. */
  boolean isUsers(String path) {
    return has(path)
        && (Files.isSymbolicLink(root.resolve(path))
            || read(path).filter(bytes -> before.lists(path, bytes)).isEmpty());
  }

  Optional<byte[]> read(String path) {
    Path file = root.resolve(path);
    try {
      return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    } catch (IOException e) {
      throw Failure.because("cannot read " + file);
    }
  }

  void checkFree(Iterable<String> paths) {
    for (String path : paths) {
      if (has(path)) {
        throw Failure.because(
            root.resolve(path) + " exists; --force writes the package again, and keeps your edits");
      }
    }
  }

  /**
   * Replaces the earlier package's files, and removes those that this one lacks, as their answers
   * may be to other rules. An edited draft stays, and whatever else is the user's and in the way is
   * moved aside. Returns a note on each of those.
   */
  List<String> write(Contents contents, long seed) {
    List<String> notes = new ArrayList<>();
    Map<String, String> sums = new TreeMap<>();
    Set<String> paths = new TreeSet<>(contents.files.keySet());
    paths.addAll(before.sums().keySet());
    paths.forEach(this::checkFolders);
    Path aside = unusedFolder();
    for (String path : paths) {
      byte[] bytes = contents.files.get(path);
      if (bytes != null && !contents.given.contains(path)) {
        sums.put(path, Checksums.sum(bytes));
      }
      Path file = root.resolve(path);
      try {
        boolean isSame = read(path).filter(old -> Arrays.equals(old, bytes)).isPresent();
        if (!isSame && isUsers(path)) {
          if (DRAFTS.contains(path)) {
            notes.add("kept your " + file);
            continue;
          }
          PathUtils.createParentDirectories(aside.resolve(path));
          notes.add("moved your " + file + " to " + Files.move(file, aside.resolve(path)));
        }
        if (bytes == null) {
          remove(file);
        } else if (!isSame) {
          Files.createDirectories(root.resolve(path).toAbsolutePath().getParent());
          Disk.write(file, bytes);
        }
      } catch (IOException e) {
        throw Failure.because("cannot write " + file + ": " + e);
      }
      if (contents.scripts.contains(path) && !file.toFile().setExecutable(true, false)) {
        throw Failure.because("cannot make " + file + " executable");
      }
    }
    Disk.write(root.resolve(Checksums.FILE), new Checksums(Optional.of(seed), sums).text());
    return notes;
  }

  /** Finds a file where a folder must go before anything is written, and not halfway. */
  private void checkFolders(String path) {
    for (Path up = root.resolve(path).getParent(); up != null; up = up.getParent()) {
      if (Files.exists(up, NOFOLLOW_LINKS) && !Files.isDirectory(up)) {
        throw Failure.because(up + " is not a folder");
      }
    }
  }

  private Path unusedFolder() {
    int number = 1;
    while (has("replaced/" + number)) {
      number++;
    }
    return root.resolve("replaced/" + number);
  }

  /** With any folders that this empties, since a judge takes an empty one for a validator. */
  private void remove(Path file) throws IOException {
    Files.deleteIfExists(file);
    Path up = file.getParent();
    if (up != null
        && !up.equals(root)
        && Files.isDirectory(up, NOFOLLOW_LINKS)
        && PathUtils.isEmptyDirectory(up)) {
      remove(up);
    }
  }
}
