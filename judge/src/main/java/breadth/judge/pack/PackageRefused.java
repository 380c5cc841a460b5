package breadth.judge.pack;

/** Why a package or its data cannot be made, in one line for the user. Nothing was written. */
public final class PackageRefused extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean isUndecided;

  PackageRefused(String message) {
    this(message, false);
  }

  PackageRefused(String message, boolean isUndecided) {
    super(message);
    this.isUndecided = isUndecided;
  }

  /** Whether the only cause is that a search gave up. */
  public boolean isUndecided() {
    return isUndecided;
  }
}
