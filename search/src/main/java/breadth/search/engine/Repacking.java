package breadth.search.engine;

import breadth.search.codec.Codec;
import breadth.search.table.Codebook;
import breadth.search.table.LongList;
import breadth.search.table.Visited;
import java.util.AbstractList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A change from one codebook to another, in the middle of a search. It maps old codes to new. */
final class Repacking<S> implements LongUnaryOperator {
  private final Codebook<S> from;
  private final Codebook<S> to;
  private final Budget budget;
  private int done;

  Repacking(Codebook<S> from, Codebook<S> to, Budget budget) {
    this.from = from;
    this.to = to;
    this.budget = budget;
  }

  /** A codec for a book's objects and the settled states. Null if half the objects do not fit. */
  static <S> @Nullable Codec derive(Codebook<S> book, LongList settled, Budget budget) {
    Codebook<S> objects = book.objects();
    LongList numbers = objects.codes();
    long first = settled.firstKept();
    // Without a codec, the settled states are among the objects.
    long packed = objects.equals(book) ? 0 : settled.size() - first;
    // The newest come first, since a start is often unlike the states after it.
    List<S> states =
        new AbstractList<>() {
          @Override
          public S get(int i) {
            if (i % Expander.BATCH == 0) {
              budget.checkClock();
            }
            return i < packed
                ? book.state(settled.get(first + i))
                : objects.state(numbers.get(size() - 1L - i));
          }

          @Override
          public int size() {
            return (int) Math.min(Integer.MAX_VALUE, packed + numbers.size());
          }
        };
    Codec codec = Codec.derive(states);
    long fitting = 0;
    for (int i = (int) packed; codec != null && i < states.size(); i++) {
      fitting += codec.pack(states.get(i), new long[codec.words()]) >= 0 ? 1 : 0;
    }
    return 2 * fitting > numbers.size() ? codec : null;
  }

  @Override
  public long applyAsLong(long code) {
    if (++done % Expander.BATCH == 0) {
      budget.checkClock();
    }
    return to.code(from.state(code));
  }

  /** Fills an empty set with these codes. */
  static Visited fill(Visited visited, LongList codes) {
    long[] fresh = new long[Expander.BATCH];
    for (long at = 0, end; at < codes.size(); at = end) {
      end = Expander.batchEnd(at, codes.size());
      int offset = LongList.offset(at);
      visited.makeRoom();
      visited.admit(codes.page(at), offset, offset + (int) (end - at), fresh);
    }
    return visited;
  }
}
