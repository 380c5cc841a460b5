package breadth.search.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs a record of primitives, enums and other such records into 63 bits, which its numbers share
 * equally. Two records that fit are equal just if their bits are.
 */
final class RecordPacker {
  static final long DOES_NOT_FIT = -1;

  private static final int BITS = 63;

  private final Component[] components;

  /** For each component that is a record, its packer. */
  private final @Nullable RecordPacker[] nested;

  private int numbers;

  private RecordPacker(Component[] components) {
    this.components = components;
    nested = new RecordPacker[components.length];
  }

  /** Null if the type is no such record. */
  static @Nullable RecordPacker of(Class<?> type) {
    RecordPacker packer = of(type, new ArrayList<>());
    return packer != null && packer.numbers <= BITS ? packer : null;
  }

  private static @Nullable RecordPacker of(Class<?> type, List<Class<?>> enclosing) {
    Component[] components =
        type.getSuperclass() == Record.class ? RecordType.of(type).components : null;
    if (components == null || enclosing.contains(type)) {
      return null;
    }
    enclosing.add(type);
    RecordPacker packer = new RecordPacker(components);
    for (int i = 0; i < components.length; i++) {
      if (components[i].isNumber) {
        packer.numbers++;
        continue;
      }
      RecordPacker inner = of(components[i].type, enclosing);
      if (inner == null) {
        return null;
      }
      packer.nested[i] = inner;
      packer.numbers += inner.numbers;
    }
    enclosing.remove(type);
    return packer;
  }

  /** How many bits each number gets. */
  int width() {
    return BITS / Math.max(1, numbers);
  }

  /** Shifts the record's numbers into {@code packed}, or returns {@link #DOES_NOT_FIT}. */
  long pack(Object record, long packed, int width) {
    for (int i = 0; i < components.length; i++) {
      RecordPacker inner = nested[i];
      if (inner == null) {
        long number = components[i].number(record);
        // With the sign in the lowest bit, small numbers of either sign use only low bits.
        long bits = number << 1 ^ number >> 63;
        if (bits >>> width != 0) {
          return DOES_NOT_FIT;
        }
        packed = packed << width | bits;
      } else {
        Object value = components[i].value(record);
        packed = value == null ? DOES_NOT_FIT : inner.pack(value, packed, width);
        if (packed == DOES_NOT_FIT) {
          return DOES_NOT_FIT;
        }
      }
    }
    return packed;
  }
}
