package breadth.search.table;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of a record. A generated {@code equals} reads the field, and not its accessor. */
final class Component {
  private final Field field;
  final Class<?> type;

  /** Whether {@link #number} can stand for it: a primitive or an enum. */
  final boolean isNumber;

  Component(Field field) {
    this.field = field;
    type = field.getType();
    isNumber = type.isPrimitive() || type.isEnum();
  }

  /** A number that is the same for two records just if this component is equal in them. */
  long number(Object record) {
    try {
      return type == int.class ? field.getInt(record) : otherNumber(record);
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
    if (type.isPrimitive()) {
      return field.getLong(record);
    }
    return field.get(record) instanceof Enum<?> constant ? constant.ordinal() : -1;
  }

  @Nullable Object value(Object record) {
    try {
      return field.get(record);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
