package breadth.search.table;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search needs to know about a record class, worked out once. */
public final class RecordType {
  /** By name, since this package knows none of the library's public types. */
  private static final String PLAIN_RECORD = "breadth.search.PlainRecord";

  /** A record that holds another of its kind may go on for ever. */
  private static final int MOST_DEPTH = 8;

  private static final ClassValue<RecordType> ALL =
      new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
          return new RecordType(type);
        }
      };

  /** The components, if its {@code equals} is generated and they can be read. */
  public final Component @Nullable [] components;

  /** A component that the generated {@code equals} or {@code hashCode} takes by identity. */
  final @Nullable Field arrayField;

  /** Whether its {@code hashCode} is generated, and so may part what its own equals joins. */
  final boolean hasOnlyOwnEquals;

  /** Whether it has a hashCode of its own, which may leave out a large or circular component. */
  final boolean hasOwnHashCode;

  /** Whether its constructor may do more than keep its arguments. */
  public final boolean hasOwnConstructor;

  /** Worked out when first needed, since it looks into other records. */
  private @Nullable Boolean isNumbers;

  private RecordType(Class<?> type) {
    GeneratedMethods generated = isPlain(type) ? null : new GeneratedMethods(type);
    boolean generatedEquals = generated == null || generated.hasEquals();
    hasOwnHashCode = generated == null || !generated.hasHashCode();
    hasOnlyOwnEquals = !generatedEquals && !hasOwnHashCode;
    boolean readable = generatedEquals;
    List<Field> fields = new ArrayList<>();
    List<Component> found = new ArrayList<>();
    Field array = null;
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        readable = readable && field.trySetAccessible();
        found.add(new Component(field));
        fields.add(field);
        array = field.getType().isArray() ? field : array;
      }
    }
    components = readable ? found.toArray(new Component[0]) : null;
    arrayField = generatedEquals || hasOnlyOwnEquals ? array : null;
    hasOwnConstructor = generated != null && !generated.hasConstructor(fields);
  }

  private static boolean isPlain(Class<?> type) {
    for (Class<?> implemented : type.getInterfaces()) {
      if (implemented.getName().equals(PLAIN_RECORD)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is compared by nothing but primitives, enums and other such records. */
  boolean isNumbers() {
    Boolean known = isNumbers;
    if (known == null) {
      known = isNumbers(0);
      isNumbers = known;
    }
    return known;
  }

  private boolean isNumbers(int depth) {
    if (components == null || depth == MOST_DEPTH) {
      return false;
    }
    for (Component part : components) {
      boolean isRecord = part.type.getSuperclass() == Record.class;
      if (!part.isNumber && !(isRecord && of(part.type).isNumbers(depth + 1))) {
        return false;
      }
    }
    return true;
  }

  public static RecordType of(Class<?> type) {
    return ALL.get(type);
  }

  /** The components by which a value is compared, or null if it must be asked itself. */
  static Component @Nullable [] componentsOf(@Nullable Object value) {
    return value instanceof Record ? of(value.getClass()).components : null;
  }
}
