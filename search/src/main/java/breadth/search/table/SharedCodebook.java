package breadth.search.table;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A codebook for several threads: many books, each under its own lock. Which code a state gets
 * depends on timing, which is harmless because no search orders states by their codes.
 */
public final class SharedCodebook<S> implements Codebook<S> {
  private static final int BOOKS = 64;

  private final List<HashedCodebook<S>> books;

  public SharedCodebook(Supplier<HashedCodebook<S>> newBook) {
    books = Stream.generate(newBook).limit(BOOKS).toList();
  }

  @Override
  public long code(S state) {
    int number = bookOf(state);
    Codebook<S> book = books.get(number);
    synchronized (book) {
      return book.code(state) * BOOKS + number;
    }
  }

  @Override
  public long find(S state) {
    int number = bookOf(state);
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
  public long bound() {
    long largest = 0;
    for (Codebook<S> book : books) {
      largest = Math.max(largest, book.bound());
    }
    return largest * BOOKS;
  }

  @Override
  public long bytes() {
    return books.stream().mapToLong(Codebook::bytes).sum();
  }

  private int bookOf(S state) {
    // Mixed again, or each book would use only a sliver of its own slots.
    return Hashing.below(Hashing.mix(books.get(0).hash(state)), BOOKS);
  }
}
