package breadth.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Files that are written all together or not at all. Until {@link #commit} they have other names,
 * and an error or Ctrl-C removes them.
 */
public final class Drafts implements AutoCloseable {
  private final List<Draft> drafts = new ArrayList<>();

  /** The folders that were made, innermost first. */
  private final Deque<Path> folders = new ArrayDeque<>();

  private final Cleanup cleanup = new Cleanup(this::discard);

  /** Makes a folder, and any that are missing above it. */
  public void addFolder(Path folder) {
    if (Files.isDirectory(folder)) {
      return;
    }
    if (folder.getParent() != null) {
      addFolder(folder.getParent());
    }
    try {
      cleanup.uninterrupted(
          () -> {
            if (!Files.isDirectory(folder)) {
              folders.push(Files.createDirectory(folder));
            }
          });
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
  }

  public void add(Path file, String text) {
    add(file, text.getBytes(UTF_8));
  }

  public void add(Path file, byte[] bytes) {
    try {
      Draft draft = new Draft(file);
      if (draft.isStream()) {
        draft.stream(bytes);
      } else {
        cleanup.uninterrupted(
            () -> {
              drafts.add(draft);
              draft.write(bytes);
            });
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** Gives every file its own name. */
  public void commit() {
    cleanup.uninterrupted(
        () -> {
          drafts.forEach(Draft::commit);
          folders.clear();
        });
  }

  private void discard() {
    drafts.forEach(Draft::discard);
    folders.forEach(folder -> folder.toFile().delete());
  }

  @Override
  public void close() {
    cleanup.close();
  }
}
