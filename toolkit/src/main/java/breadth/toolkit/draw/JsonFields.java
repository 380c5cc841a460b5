package breadth.toolkit.draw;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Named values in order, on their way to becoming a JSON object. A value is a string, a number, a
 * boolean, an {@code int[]}, a {@code byte[]}, other fields, or an {@code Iterable} of values.
 */
public final class JsonFields {
  private final Map<String, Object> values = new LinkedHashMap<>();

  public JsonFields() {}

  public JsonFields with(String name, Object value) {
    values.put(name, value);
    return this;
  }

  public JsonFields withAll(JsonFields others) {
    values.putAll(others.values);
    return this;
  }

  public Map<String, Object> asMap() {
    return Collections.unmodifiableMap(values);
  }
}
