package breadth.search.codec;

import breadth.search.table.Component;
import breadth.search.table.RecordType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record that is compared by its components: those, one after another. {@link RecordCode} writes
 * a subclass for each type of record, which calls the protected methods.
 */
public abstract class RecordShape extends Shape {
  private Class<?> type = Record.class;
  private Part[] parts = {};

  private static final class Part {
    final Component component;
    final Slot slot;
    int offset;

    /** For a primitive, which is packed without being boxed. */
    @SuppressWarnings("NullAway.Init") // Set by the first value.
    Digits digits;

    Part(Component component, Slot slot) {
      this.component = component;
      this.slot = slot;
    }
  }

  /** Null if the record has an equals of its own, or is closed to this library. */
  static @Nullable RecordShape of(Class<?> type, Leaves leaves, int depth) {
    RecordShape shape = RecordCode.newShape(type);
    if (shape != null) {
      RecordType record = RecordType.of(type);
      Component[] components = Objects.requireNonNull(record.components);
      leaves.hasOwnConstructor |= record.hasOwnConstructor;
      shape.type = type;
      shape.parts = new Part[components.length];
      for (int i = 0; i < components.length; i++) {
        shape.parts[i] = new Part(components[i], new Slot(leaves, depth));
      }
    }
    return shape;
  }

  @Override
  final void observe(Object value) {
    if (value.getClass() == type) {
      for (Part part : parts) {
        if (part.component.type.isPrimitive() && part.digits != null) {
          part.digits.observe(part.component.number(value));
        } else {
          part.slot.observe(part.component.value(value));
          if (part.slot.shape instanceof ScalarShape scalar) {
            part.digits = scalar.digits;
          }
        }
      }
    }
  }

  @Override
  final int measure() {
    int bits = 0;
    for (Part part : parts) {
      part.offset = bits;
      bits += part.slot.measure();
    }
    return bits;
  }

  @Override
  final long pack(Object value, int at, long[] key) {
    return value.getClass() == type ? packParts(value, at, key) : Codec.MISFIT;
  }

  protected abstract long packParts(Object record, int at, long[] key);

  protected final long packNumber(int i, long number, int at, long[] key) {
    Part part = parts[i];
    return part.digits.pack(number, at + part.offset, key);
  }

  protected final long packValue(int i, @Nullable Object value, int at, long[] key) {
    Part part = parts[i];
    return part.slot.pack(value, at + part.offset, key);
  }

  protected final long number(int i, long first, long[] key, int at) {
    Part part = parts[i];
    return part.digits.unpack(first, key, at + part.offset);
  }

  protected final @Nullable Object value(int i, long first, long[] key, int at) {
    Part part = parts[i];
    return part.slot.unpack(first, key, at + part.offset);
  }
}
