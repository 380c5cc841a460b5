package breadth.toolkit.read;

/**
 * A file that breaks its format. The message is {@code FILE:LINE:COLUMN: found ..., expected ...}.
 */
public class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadInput(String message) {
    super(message);
  }

  /** This fault, with its likely cause added. */
  BadInput because(String cause) {
    return new BadInput(getMessage() + "; " + cause);
  }
}
