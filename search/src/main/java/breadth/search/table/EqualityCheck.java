package breadth.search.table;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Refuses states that would not be recognised when they turn up again, since a search would then
 * walk past its goal. One search's threads share it.
 */
final class EqualityCheck {
  private static final int SAMPLE = 32;

  /** The first states that hold a record with an equals, but no hashCode, of its own. */
  private final List<Object> sample = new ArrayList<>();

  /** That record's class, once there is one. */
  private volatile @Nullable Class<?> doubted;

  /** Checks a state that the table does not hold. */
  void checkNew(Object state) {
    Class<?> type = inspect(state, state);
    if (type != null) {
      addToSample(state, type);
    }
  }

  /** Checks a state that was looked for in vain. */
  void checkAbsent(Object state) {
    Class<?> type = doubted;
    if (type != null) {
      compareWithSample(state, type);
    }
  }

  private synchronized void addToSample(Object state, Class<?> type) {
    compareWithSample(state, type);
    doubted = type;
    if (sample.size() < SAMPLE) {
      sample.add(state);
    }
  }

  private synchronized void compareWithSample(Object state, Class<?> type) {
    if (sample.contains(state)) {
      throw new IllegalArgumentException(
          "two equal states have different hash codes, such as %s: %s needs a hashCode to match its equals"
              .formatted(state, type.getSimpleName()));
    }
  }

  /** Refuses an array at any depth, and returns a class whose hash codes are in doubt, if any. */
  private static @Nullable Class<?> inspect(@Nullable Object value, Object state) {
    if (value == null || value instanceof String || value instanceof Number) {
      return null;
    }
    if (value instanceof Record) {
      return inspectRecord(value, state);
    }
    if (value.getClass().isArray()) {
      throw refuseArray("a state of type " + state.getClass().getSimpleName() + " is or holds");
    }
    // Any other class may have an equals of its own that looks into arrays.
    return value.getClass().getClassLoader() == null ? inspectContents(value, state) : null;
  }

  private static @Nullable Class<?> inspectRecord(Object record, Object state) {
    RecordType type = RecordType.of(record.getClass());
    Field array = type.arrayField;
    if (array != null) {
      throw refuseArray(record.getClass().getSimpleName() + "." + array.getName() + " is");
    }
    Class<?> doubted = type.hasOnlyOwnEquals ? record.getClass() : null;
    if (type.components != null && !type.hasOwnHashCode) {
      for (Component part : type.components) {
        doubted = part.isNumber ? doubted : either(inspect(part.value(record), state), doubted);
      }
    }
    return doubted;
  }

  private static @Nullable Class<?> inspectContents(Object value, Object state) {
    Class<?> doubted = null;
    if (value instanceof Collection<?> elements) {
      for (Object element : elements) {
        doubted = either(inspect(element, state), doubted);
      }
    } else if (value instanceof Map<?, ?> map) {
      doubted = inspectContents(map.entrySet(), state);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      doubted = either(inspect(entry.getKey(), state), inspect(entry.getValue(), state));
    } else if (value instanceof Optional<?> optional) {
      doubted = inspect(optional.orElse(null), state);
    }
    return doubted;
  }

  private static @Nullable Class<?> either(@Nullable Class<?> a, @Nullable Class<?> b) {
    return a != null ? a : b;
  }

  private static IllegalArgumentException refuseArray(String subject) {
    return new IllegalArgumentException(
        subject
            + " an array, and an array is equal only to itself: use a List or a String, write both"
            + " equals and hashCode, or use Search.ofKeys");
  }
}
