package breadth.toolkit.generate;

/** No input of the kind and size that was asked for could be made. */
public final class NoSuchInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoSuchInput(String message) {
    super(message);
  }
}
