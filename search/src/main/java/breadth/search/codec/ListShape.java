package breadth.search.codec;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list: its length, and then its elements, which share one shape. Equal lists must pack alike, so
 * a list of any class fits. It comes back as an {@link ArrayList}.
 */
final class ListShape extends Shape {
  private static final int MOST_LENGTH = 2000;

  private final Range length = new Range();
  private final Slot element;
  private int longest;
  private int elementBits;

  ListShape(Slot element) {
    this.element = element;
  }

  /** Whether it is a list that an ArrayList can replace, since no program can name its class. */
  static boolean suits(Object value) {
    Class<?> type = value.getClass();
    boolean isHidden = type.getClassLoader() == null && !Modifier.isPublic(type.getModifiers());
    return value instanceof List && (type == ArrayList.class || isHidden);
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
    return length.width + longest * elementBits;
  }

  @Override
  long pack(Object value, int at, long[] key) {
    if (!(value instanceof List<?> list) || list.size() > longest) {
      return Codec.MISFIT;
    }
    int size = list.size();
    long first = length.pack(size, at, key);
    for (int i = 0; i < size; i++) {
      first |= element.pack(list.get(i), at + length.width + i * elementBits, key);
    }
    return first;
  }

  @Override
  protected Object unpack(long first, long[] key, int at) {
    int size = (int) length.unpack(first, key, at);
    List<@Nullable Object> list = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      list.add(element.unpack(first, key, at + length.width + i * elementBits));
    }
    return list;
  }
}
