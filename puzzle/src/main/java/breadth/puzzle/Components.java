package breadth.puzzle;

import breadth.puzzle.kernel.Records;
import java.util.ArrayList;
import java.util.List;

/** Finds the grid in a board, and the cells in a state. */
final class Components {
  private Components() {}

  /** The value itself if it has this type, or else what its records and lists hold of the type. */
  static <T> List<T> of(Object value, Class<T> type) {
    if (type.isInstance(value)) {
      return List.of(type.cast(value));
    }
    List<T> found = new ArrayList<>();
    for (Object part : value instanceof List<?> list ? list : Records.values(value)) {
      found.addAll(of(part, type));
    }
    return found;
  }
}
