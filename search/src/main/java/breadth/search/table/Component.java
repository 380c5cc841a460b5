package breadth.search.table;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of a record. A generated {@code equals} reads the field, and not its accessor. */
public final class Component {
  private final Field field;
  public final Class<?> type;

  /** Whether {@link #number} can stand for it: a primitive or an enum. */
  final boolean isNumber;

  private final boolean isWhole;

  Component(Field field) {
    this.field = field;
    type = field.getType();
    isNumber = type.isPrimitive() || type.isEnum();
    isWhole =
        type.isPrimitive() && type != boolean.class && type != double.class && type != float.class;
  }

  public String name() {
    return field.getName();
  }

  /** A number that is the same for two records just if this component is equal in them. */
  public long number(Object record) {
    try {
      return isWhole ? field.getLong(record) : otherNumber(record);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private long otherNumber(Object record) throws IllegalAccessException {
    if (type == boolean.class) {
      return field.getBoolean(record) ? 1 : 0;
    }
    if (type == double.class || type == float.class) {
      return Double.doubleToLongBits(field.getDouble(record));
    }

    return field.get(record) instanceof Enum<?> constant ? constant.ordinal() : -1;
  }

  public @Nullable Object value(Object record) {
    try {
      return field.get(record);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
