package breadth.toolkit.read;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The boards of one file, read as they are asked for.
 *
 * @param <T> what is given for each
 */
public interface CaseReader<T> {
  /**
   * The next, or null after the last.
   *
   * @throws BadInput where the file breaks its format. After an {@link InvalidLevel} it can go on
   */
  @Nullable T next();

  /** How many there are, in a collection of levels, which is read whole. */
  default OptionalInt count() {
    return OptionalInt.empty();
  }

  default List<T> all() {
    List<T> all = new ArrayList<>();
    for (T next = next(); next != null; next = next()) {
      all.add(next);
    }
    return all;
  }

  static <T> CaseReader<T> of(List<T> all) {
    Iterator<T> rest = all.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }
}
