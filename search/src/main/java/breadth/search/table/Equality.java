package breadth.search.table;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes and compares objects as their own methods would, but goes through a record's components
 * where its {@code equals} is generated. The generated hash codes collide outright (a million pairs
 * of coordinates share some 32,000), and their first call costs a new JVM tens of milliseconds.
 */
public final class Equality {
  private Equality() {}

  /** Whether it is a record of numbers, which cannot change, and whose hash has all 64 bits. */
  public static boolean isNumbers(Object value) {
    return value instanceof Record && RecordType.of(value.getClass()).isNumbers();
  }

  public static long hash(@Nullable Object value) {
    RecordType type = value instanceof Record ? RecordType.of(value.getClass()) : null;
    Component[] components =
        type == null || (type.hasOwnHashCode && !type.isNumbers()) ? null : type.components;
    if (value == null || components == null) {
      // Long.hashCode folds the two halves of a packed state onto each other.
      return value instanceof Long number ? number : value == null ? 0 : value.hashCode();
    }
    long hash = value.getClass().hashCode();
    for (Component part : components) {
      hash = Hashing.mix(hash + (part.isNumber ? part.number(value) : hash(part.value(value))));
    }
    return hash;
  }

  @SuppressWarnings("ReferenceEquality")
  public static boolean equal(@Nullable Object a, @Nullable Object b) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    Component[] components = RecordType.componentsOf(a);
    if (components != null) {
      return a.getClass() == b.getClass() && equalComponents(components, a, b);
    }
    if (a instanceof List<?> these && b instanceof List<?> those && startsWithRecord(these)) {
      return equalElements(these, those);
    }
    return a.equals(b);
  }

  private static boolean equalComponents(Component[] components, Object a, Object b) {
    for (Component part : components) {
      if (part.isNumber ? part.number(a) != part.number(b) : !equal(part.value(a), part.value(b))) {
        return false;
      }
    }
    return true;
  }

  /** Only the JDK's own lists are sure to be compared element by element. */
  private static boolean startsWithRecord(List<?> list) {
    return list.getClass().getClassLoader() == null
        && !list.isEmpty()
        && list.get(0) instanceof Record;
  }

  private static boolean equalElements(List<?> these, List<?> those) {
    Iterator<?> others = those.iterator();
    for (Object element : these) {
      if (!others.hasNext() || !equal(element, others.next())) {
        return false;
      }
    }
    return !others.hasNext();
  }
}
