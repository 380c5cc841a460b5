package breadth.sokoban;

import java.nio.file.Path;

/** The file that solutions are to be saved in is not fit for them. */
public final class CannotSave extends RuntimeException {
  private static final long serialVersionUID = 1;

  CannotSave(Path path, String reason) {
    super("cannot save to " + path + ", since " + reason);
  }
}
