package breadth.search.table;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search needs to know about a record class, worked out once. */
final class RecordType {
  private static final ClassValue<RecordType> ALL =
      new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
          return new RecordType(type);
        }
      };

  /** The components, if its {@code equals} is generated and they can be read. */
  final Component @Nullable [] components;

  /** A component that the generated {@code equals} or {@code hashCode} takes by identity. */
  final @Nullable Field arrayField;

  /** Whether its {@code hashCode} is generated, and so may part what its own equals joins. */
  final boolean hasOnlyOwnEquals;

  /** Whether it has a hashCode of its own, which may leave out a large or circular component. */
  final boolean hasOwnHashCode;

  private RecordType(Class<?> type) {
    GeneratedMethods generated = new GeneratedMethods(type);
    boolean generatedEquals = generated.hasEquals();
    hasOwnHashCode = !generated.hasHashCode();
    hasOnlyOwnEquals = !generatedEquals && !hasOwnHashCode;
    boolean readable = generatedEquals;
    List<Component> found = new ArrayList<>();
    Field array = null;
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        readable = readable && field.trySetAccessible();
        found.add(new Component(field));
        array = field.getType().isArray() ? field : array;
      }
    }
    components = readable ? found.toArray(new Component[0]) : null;
    arrayField = generatedEquals || hasOnlyOwnEquals ? array : null;
  }

  static RecordType of(Class<?> type) {
    return ALL.get(type);
  }

  /** The components by which a value is compared, or null if it must be asked itself. */
  static Component @Nullable [] componentsOf(@Nullable Object value) {
    return value instanceof Record ? of(value.getClass()).components : null;
  }
}
