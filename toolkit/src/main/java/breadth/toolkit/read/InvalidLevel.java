package breadth.toolkit.read;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fault in one level of a collection. The reader can go on to the next. */
public final class InvalidLevel extends BadInput {
  private static final long serialVersionUID = 1;

  private final @Nullable String title;

  public InvalidLevel(BadInput fault, Optional<String> title) {
    super(String.valueOf(fault.getMessage()));
    this.title = title.orElse(null);
  }

  public Optional<String> title() {
    return Optional.ofNullable(title);
  }
}
