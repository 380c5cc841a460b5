package breadth.search.table;

import java.util.Arrays;

/**
 * Gives objects their codes a batch at a time, so that the hash table's cache misses overlap. Until
 * {@link #assign}, a state has a temporary code, which is negative.
 */
public final class CodeBatch<S> implements Encoder<S> {
  private final ObjectCodebook<S> book;
  private Object[] states = {};

  /** Each state's fingerprint, and after {@link #assign} its code. */
  private long[] numbers = {};

  private int size;

  public CodeBatch(ObjectCodebook<S> book) {
    this.book = book;
  }

  @Override
  public long code(S state) {

    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size + 16);
      numbers = states.length <= numbers.length ? numbers : Arrays.copyOf(numbers, states.length);
    }
    states[size] = state;
    numbers[size] = book.fingerprint(state);
    return ~size++;
  }

  /** Ends the batch. False if it has no temporary codes to {@link #replace}. */
  @SuppressWarnings("unchecked")
  public boolean assign() {
    if (size == 0) {
      return false;
    }
    book.prefetch(numbers, size);
    for (int i = 0; i < size; i++) {
      numbers[i] = book.code((S) states[i], numbers[i]);
    }
    // A young array takes new objects without work for the collector.
    states = new Object[Math.min(states.length, 2 * size)];
    size = 0;
    return true;
  }

  public void replace(long[] codes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (codes[i] < 0) {
        codes[i] = numbers[(int) ~codes[i]];
      }
    }
  }
}
