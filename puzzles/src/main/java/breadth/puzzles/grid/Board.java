package breadth.puzzles.grid;

import java.util.List;
import java.util.Optional;

/** One case of a puzzle. For most puzzles that is a bare {@link Grid}. */
public interface Board {
  Grid grid();

  default Optional<String> title() {
    return Optional.empty();
  }

  /** The lines under the rows that say what their symbols do. */
  default List<String> declarations() {
    return List.of();
  }
}
