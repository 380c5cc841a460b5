package breadth.judge.validate;

import java.util.Locale;

/**
 * The verdict on an input.
 *
 * @param reason begins with the file's name and, unless it is valid, the line. Safe to print
 */
public record Validity(Kind kind, String reason) {
  /** A search that gave up leaves an input undecided, unless something else makes it invalid. */
  public enum Kind {
    VALID,
    UNDECIDED,
    INVALID
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + ": " + reason;
  }
}
