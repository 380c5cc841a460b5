package breadth.search.table;

import org.jspecify.annotations.Nullable;

/**
 * Gives each object of one search a long. An exact fingerprint is the state itself, packed; any
 * other is a hash. Only the first state's class is packed, so that no two classes share an exact
 * one. Threads may share this once that state has been seen, which is before they start.
 */
final class Fingerprints {
  private @Nullable Class<?> firstClass;
  private @Nullable RecordPacker packer;
  private int width;

  long of(Object state) {
    Class<?> type = state.getClass();
    if (firstClass == null) {
      begin(type);
    }
    if (type == firstClass && packer != null) {
      long packed = packer.pack(state, 0, width);
      if (isExact(packed)) {
        return packed;
      }
    }
    return Equality.hash(state) | Long.MIN_VALUE;
  }

  private void begin(Class<?> type) {
    firstClass = type;
    packer = RecordPacker.of(type);
    width = packer == null ? 0 : packer.width();
  }

  static boolean isExact(long fingerprint) {
    return fingerprint >= 0;
  }
}
