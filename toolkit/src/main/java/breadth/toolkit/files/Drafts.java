package breadth.toolkit.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes to the files of a folder, which happen all together or not at all. Runs take turns, and
 * each clears away what a killed one left.
 *
 * <p>Drafts wait in a hidden folder, under {@code new}. One rename can replace only one file. So to
 * change several, each name first becomes a link that leads through {@code current} to its old
 * contents. One rename points {@code current} at {@code new}, and then files replace the links.
 */
public final class Drafts implements AutoCloseable {
  private final Path folder;
  private final Path work;
  private final FileMutex mutex;
  private final Cleanup cleanup;
  private final Set<Path> changed = new TreeSet<>();

  /** The nearest folder that was there before. Those below it are removed if they stay empty. */
  private final Path existing;

  /** Makes the folder if there is none, and waits for any other run that is writing it. */
  public Drafts(Path folder) {
    this(folder, "", true);
  }

  /** Only runs with the same {@code key} wait for each other. */
  Drafts(Path folder, String key, boolean endsAtCtrlC) {
    this.folder = folder;
    Path lock = folder.resolve(".breadth-save-" + Integer.toHexString(key.hashCode()));
    work = Path.of(lock + ".drafts");
    existing =
        Stream.iterate(folder.toAbsolutePath(), Path::getParent)
            .filter(path -> Files.exists(path) || path.getParent() == null)
            .findFirst()
            .orElseThrow();
    try {
      mutex = FileMutex.acquire(lock);
      clear();
      Files.createDirectory(work);
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
    cleanup = new Cleanup(this::release, endsAtCtrlC);
  }

  public void add(String path, String text) {
    add(path, text.getBytes(UTF_8));
  }

  /** Returns the draft, so that its permissions can be set. It begins with the old file's. */
  public Path add(String path, byte[] bytes) {
    change(path, () -> Disk.create(Disk.makeFolderFor(draft(path)), bytes, folder.resolve(path)));
    return draft(path);
  }

  /** Adds a copy of a file that is in the folder now. */
  public void copy(String from, String to) {
    Path file = folder.resolve(from);
    change(
        to, () -> Files.copy(file, Disk.makeFolderFor(draft(to)), NOFOLLOW_LINKS, COPY_ATTRIBUTES));
  }

  /** Removes a file, and any folders that this empties. */
  public void remove(String path) {
    if (Files.exists(folder.resolve(path), NOFOLLOW_LINKS)) {
      change(path, () -> {});
    }
  }

  private void change(String path, Cleanup.Step<IOException> drafting) {
    try {
      Disk.checkReplaceable(folder.resolve(path));
      cleanup.uninterrupted(drafting);
      changed.add(Path.of(path));
    } catch (IOException e) {
      throw Disk.cannotWrite(folder.resolve(path), e);
    }
  }

  private Path draft(String path) {
    return work.resolve("new").resolve(path);
  }

  public void commit() {
    try {
      cleanup.uninterrupted(
          () -> {
            if (changed.size() > 1 && keepOld()) {
              for (Path path : changed) {
                link(Disk.makeFolderFor(folder.resolve(path)), linkText(path));
              }
              link(work.resolve("current"), Path.of("new"));
            }
            for (Path path : changed) {
              settle(path, "new");
            }
          });
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
  }

  /** False where there are no links, as on a memory stick. Files then change one after another. */
  private boolean keepOld() {
    try {
      for (Path path : changed) {
        if (Files.exists(folder.resolve(path), NOFOLLOW_LINKS)) {
          Files.createLink(
              Disk.makeFolderFor(work.resolve("old").resolve(path)), folder.resolve(path));
        }
      }
      Files.createSymbolicLink(work.resolve("current"), Path.of("old"));
      // Windows cannot rename one link to a folder onto another.
      return !Disk.IS_WINDOWS;
    } catch (IOException | UnsupportedOperationException noLinks) {
      return false;
    }
  }

  private void link(Path name, Path text) throws IOException {
    Disk.rename(Files.createSymbolicLink(work.resolve("link"), text), name);
  }

  /** It is relative, so that a folder may be moved or copied after a kill. */
  private Path linkText(Path path) throws IOException {
    Path home = folder.resolve(path).resolveSibling(".").toRealPath();
    return home.relativize(work.toRealPath()).resolve("current").resolve(path);
  }

  /** Gives a name the file that this version has for it, or none. */
  private void settle(Path path, String version) throws IOException {
    Path file = folder.resolve(path);
    Path source = work.resolve(version).resolve(path);
    if (Files.exists(source, NOFOLLOW_LINKS)) {
      Disk.rename(source, Disk.makeFolderFor(file));
    } else if (Files.deleteIfExists(file)) {
      removeEmpty(file.toAbsolutePath().getParent(), folder.toAbsolutePath());
    }
  }

  /** Replaces the links of an unfinished commit by what they show, and deletes the drafts. */
  private void clear() throws IOException {
    if (!Files.isDirectory(work, NOFOLLOW_LINKS)) {
      return;
    }
    List<Path> inside;
    try (Stream<Path> walk = Files.walk(work)) {
      inside = walk.map(work::relativize).sorted(Comparator.reverseOrder()).toList();
    }
    for (Path draft : inside.stream().filter(path -> path.getNameCount() > 1).toList()) {
      Path path = draft.subpath(1, draft.getNameCount());
      Path file = folder.resolve(path);
      if (Files.isSymbolicLink(file) && Files.readSymbolicLink(file).equals(linkText(path))) {
        settle(path, "current");
      }
    }
    for (Path path : inside) {
      Files.deleteIfExists(work.resolve(path));
    }
  }

  private void release() {
    try (mutex) {
      clear();
    } catch (IOException leftOver) {
      // The files are whole, and the next run clears the rest.
    }
    removeEmpty(folder.toAbsolutePath(), existing);
  }

  private static void removeEmpty(@Nullable Path from, Path kept) {
    if (from != null
        && !from.equals(kept)
        && !Files.isSymbolicLink(from)
        && from.toFile().delete()) {
      removeEmpty(from.getParent(), kept);
    }
  }

  @Override
  public void close() {
    cleanup.close();
  }
}
