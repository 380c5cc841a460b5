package breadth.disk.folder;

/** A search cannot go to disk, or cannot use this folder. The message tells the user why. */
public final class SearchRefused extends IllegalStateException {
  private static final long serialVersionUID = 1;

  public SearchRefused(String message) {
    super(message);
  }
}
