package breadth.puzzles.input;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The boards of one file, read as they are asked for. */
public interface BoardReader<B> {
  /**
   * The next board, or null after the last.
   *
   * @throws BadInput where the file breaks its format. After an {@link InvalidLevel} it can go on
   */
  @Nullable B next();

  /** How many boards there are, where that is known before they are read. */
  default OptionalInt count() {
    return OptionalInt.empty();
  }

  default List<B> all() {
    List<B> boards = new ArrayList<>();
    for (B board = next(); board != null; board = next()) {
      boards.add(board);
    }
    return boards;
  }

  static <B> BoardReader<B> of(List<B> boards) {
    Iterator<B> rest = boards.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }
}
