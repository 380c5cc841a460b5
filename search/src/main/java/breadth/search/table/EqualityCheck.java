package breadth.search.table;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Refuses states that would not be recognised when they turn up again, since a search would then
 * walk past its goal.
 */
final class EqualityCheck {
  private EqualityCheck() {}

  /** Refuses, at any depth, an array or a record that has its own equals but no hashCode. */
  static void check(Object state) {
    inspect(state, state);
  }

  private static void inspect(@Nullable Object value, Object state) {
    if (value == null || value instanceof String || value instanceof Number) {
      return;
    }
    if (value instanceof Record) {
      inspectRecord(value, state);
    } else if (value.getClass().isArray()) {
      throw refuseArray("a state of type " + state.getClass().getSimpleName() + " is or holds");
    } else if (value.getClass().getClassLoader() == null) {
      // A class from outside the JDK may have an equals of its own that looks into arrays.
      inspectContents(value, state);
    }
  }

  private static void inspectRecord(Object record, Object state) {
    RecordType type = RecordType.of(record.getClass());
    Field array = type.arrayField;
    if (array != null) {
      throw refuseArray(record.getClass().getSimpleName() + "." + array.getName() + " is");
    }
    if (type.hasOnlyOwnEquals) {
      throw new IllegalArgumentException(
          "equal states could have different hash codes: %s needs a hashCode to match its equals"
              .formatted(record.getClass().getSimpleName()));
    }
    if (type.components != null && !type.hasOwnHashCode) {
      for (Component part : type.components) {
        if (!part.isNumber) {
          inspect(part.value(record), state);
        }
      }
    }
  }

  private static void inspectContents(Object value, Object state) {
    if (value instanceof Collection<?> elements) {
      for (Object element : elements) {
        inspect(element, state);
      }
    } else if (value instanceof Map<?, ?> map) {
      inspectContents(map.entrySet(), state);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      inspect(entry.getKey(), state);
      inspect(entry.getValue(), state);
    } else if (value instanceof Optional<?> optional) {
      inspect(optional.orElse(null), state);
    }
  }

  private static IllegalArgumentException refuseArray(String subject) {
    return new IllegalArgumentException(
        subject
            + " an array, and an array is equal only to itself: use a List or a String, write both"
            + " equals and hashCode, or use Search.ofKeys");
  }
}
