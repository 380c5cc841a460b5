package breadth.search.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number, a character, a boolean or an enum constant. Each has a long that stands for it. */
final class ScalarShape extends Shape {
  private static final List<Class<?>> BOXES =
      List.of(
          Integer.class,
          Long.class,
          Character.class,
          Boolean.class,
          Short.class,
          Byte.class,
          Double.class,
          Float.class);

  final Digits digits;
  final Class<?> type;
  private final Object @Nullable [] constants;

  private ScalarShape(Class<?> type, Leaves leaves) {
    this.type = type;
    constants = type == Boolean.class ? new Object[] {false, true} : type.getEnumConstants();
    digits = type == Character.class ? new Alphabet() : new NumberRange();
    if (constants != null) {
      digits.observe(0);
      digits.observe(constants.length - 1);
    } else if (digits instanceof NumberRange range) {
      leaves.ranges.add(range);
    }
  }

  /** Null unless the type is an enum or a primitive's box. */
  static @Nullable ScalarShape of(Class<?> type, Leaves leaves) {
    return type.isEnum() || BOXES.contains(type) ? new ScalarShape(type, leaves) : null;
  }

  @Override
  void observe(Object value) {
    if (type.isInstance(value)) {
      digits.observe(number(value));
    }
  }

  @Override
  int measure() {
    return digits.width;
  }

  @Override
  long pack(Object value, int at, long[] key) {
    return type.isInstance(value) ? digits.pack(number(value), at, key) : Codec.MISFIT;
  }

  /** It agrees with {@link breadth.search.table.Component#number}. */
  @SuppressWarnings("EnumOrdinal")
  private static long number(Object value) {
    if (value instanceof Integer whole) {
      return whole;
    }
    if (value instanceof Character symbol) {
      return symbol;
    }
    if (value instanceof Number number) {
      boolean isReal = value instanceof Double || value instanceof Float;
      return isReal ? Double.doubleToLongBits(number.doubleValue()) : number.longValue();
    }
    return value instanceof Enum<?> constant ? constant.ordinal() : (Boolean) value ? 1 : 0;
  }

  @Override
  protected Object unpack(long first, long[] key, int at) {
    long number = digits.unpack(first, key, at);
    if (type == Integer.class) {
      return (int) number;
    }
    if (type == Long.class) {
      return number;
    }
    return constants != null ? constants[(int) number] : rareBox(number);
  }

  private Object rareBox(long number) {
    if (type == Character.class) {
      return (char) number;
    }
    if (type == Short.class) {
      return (short) number;
    }
    if (type == Byte.class) {
      return (byte) number;
    }
    if (type == Float.class) {
      return (float) Double.longBitsToDouble(number);
    }
    return Double.longBitsToDouble(number);
  }
}
