package breadth.toolkit.rules;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks behind an {@code equals} that a puzzle's author has written for a state. */
final class OwnEquals {
  private OwnEquals() {}

  /** The compiler makes a record's equals final, and people seldom do. */
  static boolean isIn(Object state) {
    String name = state.getClass().getName();
    return !name.startsWith("java.")
        && !name.startsWith("breadth.puzzle.")
        && Arrays.stream(state.getClass().getDeclaredMethods())
            .anyMatch(
                method ->
                    method.getName().equals("equals") && !Modifier.isFinal(method.getModifiers()));
  }

  /** The state's class and the values of its fields, with each array as text. */
  static Object fields(Object state) {
    List<@Nullable Object> values = new ArrayList<>(List.of(state.getClass().getSimpleName()));
    for (Field field : state.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        try {
          Object value = field.get(state);
          values.add(field.getType().isArray() ? Arrays.deepToString(new Object[] {value}) : value);
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    return values;
  }
}
