package breadth.search.table;

import java.util.ArrayList;
import java.util.List;

/**
 * A codebook for several threads: many books, each under its own lock. Which code a state gets
 * depends on timing, which is harmless because no search orders states by their codes.
 */
public final class SharedCodebook<S> implements Codebook<S> {
  private static final int BOOKS = 64;

  private final List<HashedCodebook<S>> books = new ArrayList<>();
  private volatile long bound;

  /** The book itself for one thread, or else a shared one of its kind. */
  public static <S> Codebook<S> ifNeeded(HashedCodebook<S> book, int threads) {
    return threads == 1 ? book : new SharedCodebook<>(book);
  }

  public SharedCodebook(HashedCodebook<S> model) {
    for (int i = 0; i < BOOKS; i++) {
      books.add(model.sibling());
    }
  }

  @Override
  public long code(S state) {
    long fingerprint = fingerprint(state);
    int number = bookOf(fingerprint);
    HashedCodebook<S> book = books.get(number);
    long code;
    synchronized (book) {
      code = book.code(state, fingerprint) * BOOKS + number;
    }
    if (code >= bound) {
      raiseBound(code + 1);
    }
    return code;
  }

  private synchronized void raiseBound(long least) {
    bound = Math.max(bound, least);
  }

  @Override
  public long find(S state) {
    int number = bookOf(fingerprint(state));
    Codebook<S> book = books.get(number);
    synchronized (book) {
      long code = book.find(state);
      return code == ABSENT ? ABSENT : code * BOOKS + number;
    }
  }

  @Override
  public S state(long code) {
    Codebook<S> book = books.get((int) (code % BOOKS));
    synchronized (book) {
      return book.state(code / BOOKS);
    }
  }

  @Override
  public boolean hasChanged(long code) {
    Codebook<S> book = books.get((int) (code % BOOKS));
    synchronized (book) {
      return book.hasChanged(code / BOOKS);
    }
  }

  @Override
  public long bound() {
    return bound;
  }

  @Override
  public boolean has(long code) {
    return code / BOOKS < books.get((int) (code % BOOKS)).bound();
  }

  @Override
  public long bytes() {
    long bytes = 0;
    for (Codebook<S> book : books) {
      bytes += book.bytes();
    }
    return bytes;
  }

  @Override
  public long fingerprint(S state) {
    return books.get(0).fingerprint(state);
  }

  private static int bookOf(long fingerprint) {
    // Mixed again, or each book would use only a sliver of its own slots.
    return Hashing.below(Hashing.mix(Hashing.mix(fingerprint)), BOOKS);
  }
}
