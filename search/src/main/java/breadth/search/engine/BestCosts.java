package breadth.search.engine;

import breadth.search.table.Codebook;
import breadth.search.table.KeyCodebook;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The least totals at which A* has settled its states. Only an inconsistent bound needs them. */
final class BestCosts {
  private final @Nullable VisitedKeys<?> keys;
  private final Map<Object, Integer> numbersByKey = new HashMap<>();
  private KeyCodebook numbersByCode = new KeyCodebook(1);

  /** Both totals of each numbered state. */
  private long[] totals = new long[16];

  private int size;

  /** If there are keys, states with the same key share their totals. */
  BestCosts(@Nullable VisitedKeys<?> keys) {
    this.keys = keys;
  }

  /** A state's totals, or null if none were put. */
  @Nullable Total get(long code) {
    int at =
        keys != null
            ? numbersByKey.getOrDefault(keys.key(code), (int) Codebook.ABSENT)
            : (int) numbersByCode.find(new long[] {code});
    return at == Codebook.ABSENT ? null : new Total(totals[2 * at], totals[2 * at + 1]);
  }

  void put(long code, long total, long secondTotal) {
    int at =
        keys != null
            ? numbersByKey.computeIfAbsent(keys.key(code), key -> size)
            : (int) numbersByCode.code(new long[] {code});
    size = Math.max(size, at + 1);
    if (2 * at == totals.length) {
      if (at > Integer.MAX_VALUE / 4) {
        throw new OutOfMemoryError("more states than one table can hold");
      }
      totals = Arrays.copyOf(totals, 4 * at);
    }
    totals[2 * at] = total;
    totals[2 * at + 1] = secondTotal;
  }

  void recode(LongUnaryOperator recode) {
    KeyCodebook old = numbersByCode;
    numbersByCode = new KeyCodebook(1);
    for (int at = 0; keys == null && at < size; at++) {
      numbersByCode.code(new long[] {recode.applyAsLong(old.state(at)[0])});
    }
  }

  long bytes() {
    return numbersByCode.bytes() + 64L * numbersByKey.size() + 8L * totals.length;
  }
}
