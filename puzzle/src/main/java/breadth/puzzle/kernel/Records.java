package breadth.puzzle.kernel;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Looks inside the records that puzzles use as boards and states. */
public final class Records {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
              fields.add(field);
            }
          }
          return fields;
        }
      };

  private Records() {}

  /** A record's components, less any that are null. Anything else has none. */
  public static List<Object> values(Object value) {
    List<Object> values = new ArrayList<>();
    try {
      for (Field field :
          value instanceof Record ? FIELDS.get(value.getClass()) : List.<Field>of()) {
        Object component = field.get(value);
        if (component != null) {
          values.add(component);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }
}
