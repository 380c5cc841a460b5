package breadth.judge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import breadth.toolkit.files.Drafts;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The folder of a package, which may hold an earlier one and the user's work on it. No other run
 * writes there while it is open.
 */
public final class PackageFolder implements AutoCloseable {
  static final String REPLACED = "replaced";

  /** Ends the name of a new draft that stands beside the file which the user has edited. */
  static final String NEW_DRAFT = ".new";

  /** Written for the user to edit, and kept once they are edited. */
  private static final List<String> TO_EDIT = List.of(Metadata.FILE, Statement.HTML, Statement.TEX);

  private final Path root;
  private final Drafts drafts;
  private final Checksums before;

  public PackageFolder(Path root) {
    this.root = root;
    drafts = new Drafts(root);
    before = Checksums.parse(text(Checksums.FILE));
  }

  Path root() {
    return root;
  }

  /** The seed of the package that is here already, or else one that no contestant could guess. */
  public long defaultSeed() {
    return before.seed().orElseGet(() -> new SecureRandom().nextLong() >>> 1);
  }

  /** Fills in the choices that were not made with those of the package that is here already. */
  public PackageOptions withEarlierOptions(PackageOptions asked) {
    // Release 0.2.0 wrote them only into a script.
    Optional<PackageOptions> earlier =
        PackageOptions.find(text(Checksums.FILE))
            .or(() -> PackageOptions.find(text(Validators.INPUT + "run")));
    if (earlier.isEmpty() && before.seed().isPresent() && asked.flags().isEmpty()) {
      throw new PackageRefused(
          "cannot tell how %s was made; give its --optimize or --single again, or if it had neither, add the line '%s' to its %s"
              .formatted(root, asked.line(), Checksums.FILE));
    }
    return earlier.map(asked::orElse).orElse(asked);
  }

  /** Throws {@link PackageRefused} if a package is here already. */
  public void checkNoPackage() {
    checkFree(List.of(Metadata.FILE, Checksums.FILE));
  }

  /** Writes the package as one file, to upload. */
  public void zipTo(Path file) {
    PackageZip.write(root, file);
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
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }

  /** Empty if there is no such file. */
  String text(String path) {
    return new String(read(path).orElse(new byte[0]), UTF_8);
  }

  /** The test cases that no earlier run generated, by their paths without .in or .ans. */
  List<String> usersTestCases() {
    try (Stream<Path> files = has("data") ? Files.walk(root.resolve("data")) : Stream.empty()) {
      return files
          .map(file -> pathOf(root, file))
          .filter(path -> path.endsWith(".in") && !before.sums().containsKey(path))
          .map(path -> path.substring(0, path.lastIndexOf('.')))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + root.resolve("data"), e);
    }
  }

  /** With slashes on every system. */
  static String pathOf(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  void checkFree(Iterable<String> paths) {
    for (String path : paths) {
      if (has(path)) {
        throw new PackageRefused(
            root.resolve(path) + " exists; --force writes the package again, and keeps your edits");
      }
    }
  }

  /**
   * Replaces the earlier package's files, and removes those that this one lacks, as their answers
   * may be to other rules. Returns notes on what became of the user's files.
   */
  List<String> write(PackageFiles contents, long seed, PackageOptions options) {
    List<String> notes = new ArrayList<>();
    List<String> kept = TO_EDIT.stream().filter(this::isUsers).toList();
    kept.forEach(path -> notes.add(keep(path, contents)));
    Set<String> paths = new TreeSet<>(contents.files.keySet());
    paths.addAll(before.sums().keySet());
    paths.removeAll(kept);
    String aside = unusedFolder();
    for (String path : paths) {
      byte[] bytes = contents.files.get(path);
      boolean isSame = read(path).filter(old -> Arrays.equals(old, bytes)).isPresent();
      if (!isSame && isUsers(path)) {
        drafts.copy(path, aside + path);
        notes.add("moved your " + root.resolve(path) + " to " + root.resolve(aside + path));
      }
      if (bytes == null) {
        drafts.remove(path);
      } else if (contents.scripts.contains(path)) {
        // Even the same script is written again, as unzipping may have made it a plain file.
        drafts.add(path, bytes).toFile().setExecutable(true, false);
      } else if (!isSame) {
        drafts.add(path, bytes);
      }
    }
    Map<String, String> sums = new TreeMap<>();
    contents.files.forEach((path, bytes) -> sums.put(path, Checksums.sum(bytes)));
    sums.keySet().removeAll(contents.given);
    drafts.add(Checksums.FILE, new Checksums(Optional.of(seed), sums).text(options));
    drafts.commit();
    return notes;
  }

  /** If the problem has changed under an edited file, its new draft is put beside it. */
  private String keep(String path, PackageFiles contents) {
    Path file = root.resolve(path);
    byte[] draft = contents.files.get(path);
    if (draft == null || !before.sums().containsKey(path) || before.lists(path, draft)) {
      return "kept your " + file;
    }
    contents.add(path + NEW_DRAFT, draft);
    return "to do: the draft has changed, so compare your %s with %s%s"
        .formatted(file, file, NEW_DRAFT);
  }

  private String unusedFolder() {
    int number = 1;
    while (has(REPLACED + "/" + number)) {
      number++;
    }
    return REPLACED + "/" + number + "/";
  }

  @Override
  public void close() {
    drafts.close();
  }
}
