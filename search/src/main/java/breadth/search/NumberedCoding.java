package breadth.search;

import breadth.search.table.Codebook;
import breadth.search.table.HashedCodebook;
import breadth.search.table.Visited;
import breadth.search.table.VisitedBits;
import breadth.search.table.SharedCodebook;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Objects and wide keys are numbered as they turn up, and then searched as indices. */
final class NumberedCoding<S> implements Coding<S>, LongSpace {
  private final Space<S> space;
  private final Supplier<HashedCodebook<S>> newBook;
  private final Codebook<S> book;

  NumberedCoding(Space<S> space, Supplier<HashedCodebook<S>> newBook, int threads) {
    this.space = space;
    this.newBook = newBook;
    book = threads == 1 ? newBook.get() : new SharedCodebook<>(newBook);
  }

  @Override
  public void moves(long code, LongMoves moves) {
    space.moves(book.state(code), new Moves<>(book, moves));
  }

  @Override
  public LongSpace space() {
    return this;
  }

  @Override
  public long code(S state) {
    return book.code(state);
  }

  @Override
  public boolean knows(S state) {
    return book.find(state) != Codebook.ABSENT;
  }

  @Override
  public S state(long code) {
    return book.state(code);
  }

  @Override
  public List<S> states(long[] codes) {
    return Arrays.stream(codes).mapToObj(book::state).toList();
  }

  @Override
  public Visited newVisited(Budget budget) {
    return new VisitedBits(book::bound);
  }

  @Override
  public Coding<S> blank(int threads) {
    return new NumberedCoding<>(space, newBook, threads);
  }

  @Override
  public long bytes() {
    return book.bytes();
  }
}
