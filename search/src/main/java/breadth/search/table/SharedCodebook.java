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
    synchronized (book) {
      return book.code(state, fingerprint) * BOOKS + number;
    }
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
  public boolean usesHashCode(long code) {
    Codebook<S> book = books.get((int) (code % BOOKS));
    synchronized (book) {
      return book.usesHashCode(code / BOOKS);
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
    long largest = 0;
    for (Codebook<S> book : books) {
      largest = Math.max(largest, book.bound());
    }
    return largest * BOOKS;
  }

  @Override
  public boolean has(long code) {
    return code / BOOKS < books.get((int) (code % BOOKS)).bound();
  }

  @Override
  public long bytes() {
    return books.stream().mapToLong(Codebook::bytes).sum();
  }

  @Override
  public long fingerprint(S state) {
    return books.get(0).fingerprint(state);
  }

  @Override
  public boolean isSurelyValue(S state) {
    return books.get(0).isSurelyValue(state);
  }

  private static int bookOf(long fingerprint) {
    // Mixed again, or each book would use only a sliver of its own slots.
    return Hashing.below(Hashing.mix(Hashing.mix(fingerprint)), BOOKS);
  }
}
