package breadth.toolkit.load;

/** A file that is no puzzle, or cannot be made one here. The message may have several lines. */
public final class BadPuzzleFile extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadPuzzleFile(String message) {
    super(message);
  }
}
