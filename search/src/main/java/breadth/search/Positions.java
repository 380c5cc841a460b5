package breadth.search;

import breadth.search.table.KeyCodebook;
import breadth.search.table.LongList;
import java.util.function.LongToIntFunction;

/**
 * Finds states in a finished search tree. A search itself never needs this, so it is built afterwards.
 */
final class Positions {
  static final int ABSENT = -1;

  private final LongToIntFunction lookUp;

  Positions(SearchTree tree) {
    LongList codes = tree.states;
    long allBits = 0;
    for (int at = 0; at < codes.size(); at++) {
      allBits |= codes.get(at);
    }
    boolean dense = allBits >= 0 && allBits < Math.min(8 * codes.size() + 4096, 1 << 30);
    lookUp = dense ? byArray(codes, (int) allBits + 1) : byHash(codes);
  }

  int of(long code) {
    return lookUp.applyAsInt(code);
  }

  private static LongToIntFunction byArray(LongList codes, int bound) {
    int[] positions = new int[bound];
    for (int at = 0; at < codes.size(); at++) {
      positions[(int) codes.get(at)] = at - ABSENT;
    }
    return code -> code >= 0 && code < bound ? positions[(int) code] + ABSENT : ABSENT;
  }

  /** A codebook numbers its keys in order of arrival, and that number is the position. */
  private static LongToIntFunction byHash(LongList codes) {
    KeyCodebook book = new KeyCodebook(1);
    for (int at = 0; at < codes.size(); at++) {
      book.code(new long[] {codes.get(at)});
    }
    return code -> (int) book.find(new long[] {code});
  }
}
