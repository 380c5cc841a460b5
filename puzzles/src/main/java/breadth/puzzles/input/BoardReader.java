package breadth.puzzles.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boards of one file, read as they are asked for. */
public interface BoardReader<B> {
  /**
   * The next board, or null after the last.
   *
   * @throws BadInput where the file breaks its format
   */
  @Nullable B next();

  default List<B> all() {
    List<B> boards = new ArrayList<>();
    for (B board = next(); board != null; board = next()) {
      boards.add(board);
    }
    return boards;
  }
}
