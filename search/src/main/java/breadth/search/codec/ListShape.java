package breadth.search.codec;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list: its length, and then its elements, which share one shape. Equal lists must pack alike, so
 * a list of any class fits, if it keeps List's equals. It comes back as an {@link ArrayList}.
 */
final class ListShape extends Shape {
  private static final int MOST_LENGTH = 2000;

  private final NumberRange length = new NumberRange();
  private final Slot element;
  private int longest;
  private int elementBits;

  /** For a list of integers, which is the commonest kind, and worth a shorter way. */
  private @Nullable NumberRange integers;

  ListShape(Slot element) {
    this.element = element;
  }

  /** Whether it is a list that an ArrayList can replace, since no program can name its class. */
  static boolean suits(Object value) {
    Class<?> type = value.getClass();
    boolean isHidden = type.getClassLoader() == null && !Modifier.isPublic(type.getModifiers());
    return value instanceof List && (type == ArrayList.class || isHidden);
  }

  /** A user's class of list may have an equals that looks at more than the elements, or less. */
  private static boolean isComparedAsList(List<?> list) {
    if (list.getClass().getClassLoader() == null) {
      return true;
    }
    List<?> plain = new ArrayList<>(list);
    return list.equals(plain) && list.hashCode() == plain.hashCode();
  }

  @Override
  void observe(Object value) {
    if (value instanceof List<?> list && list.size() <= MOST_LENGTH) {
      length.observe(list.size());
      longest = Math.max(longest, list.size());
      for (Object one : list) {
        element.observe(one);
      }
    }
  }

  @Override
  int measure() {
    elementBits = element.measure();
    integers = element.integers();
    return length.width + longest * elementBits;
  }

  @Override
  long pack(Object value, int at, long[] key) {
    if (!(value instanceof List<?> list) || list.size() > longest || !isComparedAsList(list)) {
      return Codec.MISFIT;
    }
    int size = list.size();
    long first = length.pack(size, at, key);
    NumberRange range = integers;
    for (int i = 0, place = at + length.width; i < size; i++, place += elementBits) {
      Object one = list.get(i);
      first |=
          range != null && one instanceof Integer number
              ? range.pack(number, place, key)
              : element.pack(one, place, key);
    }
    return first;
  }

  @Override
  protected Object unpack(long first, long[] key, int at) {
    int size = (int) length.unpack(first, key, at);
    List<@Nullable Object> list = new ArrayList<>(size);
    NumberRange range = integers;
    for (int i = 0, place = at + length.width; i < size; i++, place += elementBits) {
      list.add(
          range != null
              ? Integer.valueOf((int) range.unpack(first, key, place))
              : element.unpack(first, key, place));
    }
    return list;
  }
}
