package breadth.cli.pack;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import breadth.cli.shell.Failure;
import breadth.toolkit.files.Disk;
import breadth.toolkit.files.Drafts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;

/** The folder of a package, which may hold an earlier one and the user's work on it. */
final class PackageFolder {
  /** Written for the user to edit, and kept once they are edited. */
  private static final Set<String> TO_EDIT = Set.of(Metadata.FILE, Statement.FILE);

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
   * may be to other rules. The new files are written all together or not at all.
   */
  void write(Contents contents, long seed, Consumer<String> notes) {
    Set<String> paths = new TreeSet<>(contents.files.keySet());
    paths.addAll(before.sums().keySet());
    paths.removeAll(makeWay(paths, contents, notes));
    Map<String, String> sums = new TreeMap<>();
    contents.files.forEach((path, bytes) -> sums.put(path, Checksums.sum(bytes)));
    sums.keySet().removeAll(contents.given);
    try (Drafts drafts = new Drafts(root)) {
      for (String path : paths) {
        byte[] bytes = contents.files.get(path);
        if (bytes == null) {
          drafts.remove(path);
        } else {
          drafts.add(path, bytes);
        }
      }
      drafts.add(Checksums.FILE, new Checksums(Optional.of(seed), sums).text());
      drafts.commit();
    }
    for (String script : contents.scripts) {
      if (!root.resolve(script).toFile().setExecutable(true, false)) {
        throw Failure.because("cannot make " + root.resolve(script) + " executable");
      }
    }
  }

  /** Moves aside what is the user's and would be lost. Returns the paths that stay as they are. */
  private Set<String> makeWay(Set<String> paths, Contents contents, Consumer<String> notes) {
    Set<String> staying = new TreeSet<>();
    Path aside = unusedFolder();
    for (String path : paths) {
      Path file = root.resolve(path);
      if (read(path).filter(old -> Arrays.equals(old, contents.files.get(path))).isPresent()) {
        staying.add(path);
      } else if (isUsers(path) && TO_EDIT.contains(path)) {
        staying.add(path);
        notes.accept("kept your " + file);
      } else if (isUsers(path)) {
        Path moved = aside.resolve(path);
        try {
          PathUtils.createParentDirectories(moved);
          notes.accept("moved your " + file + " to " + Files.move(file, moved));
        } catch (IOException e) {
          throw Disk.cannotWrite(moved, e);
        }
      }
    }
    return staying;
  }

  private Path unusedFolder() {
    int number = 1;
    while (has("replaced/" + number)) {
      number++;
    }
    return root.resolve("replaced/" + number);
  }
}
