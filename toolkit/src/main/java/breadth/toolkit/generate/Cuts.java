package breadth.toolkit.generate;

import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/** The order in which pieces of a sequence are cut out: large ones first. */
final class Cuts {
  private Cuts() {}

  interface Cut {
    /** False if the file did not fail without that run. */
    boolean remove(int from, int count);
  }

  /** Removes runs of half the length, a quarter, and so on down to 3, 2 and 1, but never all. */
  static void tryRuns(IntSupplier length, BooleanSupplier hasTime, Cut cut) {
    for (int count = length.getAsInt() / 2;
        count > 0;
        count = count > 6 ? count / 2 : Math.min(3, count - 1)) {
      int stride = count <= 3 ? 1 : count;
      for (int from = 0;
          from + count <= length.getAsInt()
              && count < length.getAsInt()
              && hasTime.getAsBoolean(); ) {
        if (!cut.remove(from, count)) {
          from += stride;
        }
      }
    }
  }
}
