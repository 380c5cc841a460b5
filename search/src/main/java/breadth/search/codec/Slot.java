package breadth.search.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds a reference: a state, a record's component, or a list's elements. The first
 * value that can be packed decides its shape. If a null was seen, one more bit says so.
 */
final class Slot {
  /** A record that holds another of its kind may go on for ever. */
  private static final int MOST_DEPTH = 8;

  /** Far too many for a codec, and few enough that sums cannot overflow. */
  private static final int MOST_BITS = 1 << 16;

  private final Leaves leaves;
  private final int depth;
  @Nullable Shape shape;
  private int nullBits;

  Slot(Leaves leaves, int depth) {
    this.leaves = leaves;
    this.depth = depth;
  }

  void observe(@Nullable Object value) {
    if (value == null) {
      nullBits = 1;
      return;
    }
    if (shape == null
        && (depth < MOST_DEPTH || !(value instanceof Record || value instanceof List))) {
      shape = shapeOf(value);
    }
    if (shape != null) {
      shape.observe(value);
    }
  }

  private @Nullable Shape shapeOf(Object value) {
    if (value instanceof String) {
      return new TextShape();
    }
    if (value instanceof Record) {
      return RecordShape.of(value.getClass(), leaves, depth + 1);
    }
    if (ListShape.suits(value)) {
      leaves.hasList = true;
      return new ListShape(new Slot(leaves, depth + 1));
    }
    return ScalarShape.of(
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass(),
        leaves);
  }

  /** Its range, if it has held nothing but integers. */
  @Nullable NumberRange integers() {
    return nullBits == 0 && shape instanceof ScalarShape scalar && scalar.type == Integer.class
        ? (NumberRange) scalar.digits
        : null;
  }

  int measure() {
    return nullBits + (shape == null ? 0 : Math.min(MOST_BITS, shape.measure()));
  }

  long pack(@Nullable Object value, int at, long[] key) {
    if (value == null) {
      return nullBits == 0 ? Codec.MISFIT : KeyBits.put(1, at, 1, key);
    }
    return shape == null ? Codec.MISFIT : shape.pack(value, at + nullBits, key);
  }

  @Nullable Object unpack(long first, long[] key, int at) {
    return shape == null || (nullBits != 0 && KeyBits.get(first, key, at, 1) != 0)
        ? null
        : shape.unpack(first, key, at + nullBits);
  }
}
