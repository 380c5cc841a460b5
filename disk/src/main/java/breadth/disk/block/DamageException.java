package breadth.disk.block;

import java.io.IOException;

/** A file is not as the search wrote it. */
public final class DamageException extends IOException {
  private static final long serialVersionUID = 1;

  public DamageException(String file, String fault) {
    super(file + " is damaged: " + fault + ". Restore it from a copy, or begin in a new folder");
  }
}
