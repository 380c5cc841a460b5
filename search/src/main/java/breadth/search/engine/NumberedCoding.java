package breadth.search.engine;

import breadth.search.table.CodeBatch;
import breadth.search.table.Codebook;
import breadth.search.table.Encoder;
import breadth.search.table.HashedCodebook;
import breadth.search.table.KeyCodebook;
import breadth.search.table.ObjectCodebook;
import breadth.search.table.SharedCodebook;
import breadth.search.table.Visited;
import breadth.search.table.VisitedBits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects and wide keys are numbered as they turn up, and then searched as indices. */
public final class NumberedCoding<S> implements Coding<S>, CodedSpace {
  /** In place of a key's length. */
  public static final int OBJECTS = 0;

  private static final int STATES_TO_CHECK = 4;

  public final ObjectSpace<S> space;
  public final int words;
  private final Codebook<S> book;

  /** For objects on one thread. A key may change once it is added, so it cannot wait. */
  private final @Nullable CodeBatch<S> batch;

  /** Threads may race on this, which only checks a state or two more. */
  private int checksLeft = STATES_TO_CHECK;

  @SuppressWarnings("unchecked")
  public NumberedCoding(ObjectSpace<S> space, int words, int threads) {
    this.space = space;
    this.words = words;
    HashedCodebook<S> one =
        (HashedCodebook<S>) (words == OBJECTS ? new ObjectCodebook<>() : new KeyCodebook(words));
    book = threads == 1 ? one : new SharedCodebook<>(one);
    batch = book instanceof ObjectCodebook<S> objects ? new CodeBatch<>(objects) : null;
  }

  @Override
  public void moves(long code, MoveBuffer moves) {
    list(code, moves, book);
  }

  @Override
  public CodedSpace batchedSpace() {
    CodeBatch<S> encoder = batch;
    if (encoder == null) {
      return this;
    }
    return new CodedSpace() {
      @Override
      public void moves(long code, MoveBuffer moves) {
        list(code, moves, encoder);
      }
    };
  }

  @Override
  public void endBatch(StateBuffer moves, @Nullable StateBuffer paid, int firstPaid) {
    if (batch != null && batch.assign()) {
      batch.replace(moves.states, 0, moves.size);
      if (paid != null) {
        batch.replace(paid.states, firstPaid, paid.size);
      }
    }
  }

  private void list(long code, MoveBuffer moves, Encoder<S> encoder) {
    if (checksLeft > 0) {
      checksLeft--;
      checkValues(code);
    }
    space.moves(book.state(code), encoder, moves);
  }

  /** Lists a state's moves twice, which shows up states that change or are equal by identity. */
  private void checkValues(long code) {
    S state = book.state(code);
    if (book.isSurelyValue(state)) {
      return;
    }
    long[] first = successors(state);
    checkUnchanged(code);
    for (long next : first) {
      checkUnchanged(next);
    }
    if (!Arrays.equals(first, successors(state))) {
      throw unequal(state);
    }
  }

  private IllegalArgumentException unequal(S state) {
    return new IllegalArgumentException(
        "the space gave unequal states when asked twice for the moves of %s: it must be a pure function, and %s needs an equals and a hashCode that compare contents, those of arrays too"
            .formatted(state, state.getClass().getSimpleName()));
  }

  @Override
  public void checkUnchanged() {
    for (long code = 0, bound = book.bound(); code < bound; code++) {
      if (book.has(code)) {
        checkUnchanged(code);
      }
    }
  }

  @Override
  public void checkRepeatable(Visited settled, Budget budget) {
    for (long code = 0, bound = book.bound(); code < bound; code++) {
      if (book.has(code) && settled.contains(code) && !book.isSurelyValue(book.state(code))) {
        budget.checkClock();
        S state = book.state(code);
        if (!Arrays.equals(successors(state), successors(state))) {
          throw unequal(state);
        }
      }
    }
  }

  private long[] successors(S state) {
    MoveBuffer moves = MoveBuffer.withDetails();
    space.moves(state, book, moves);
    long[] codes = Arrays.copyOf(moves.states, moves.size);
    Arrays.sort(codes);
    return codes;
  }

  private void checkUnchanged(long code) {
    if (book.usesHashCode(code) && book.hasChanged(code)) {
      throw new IllegalArgumentException(
          "a state was changed after the search got it, and is now %s: make a copy for each move"
              .formatted(book.state(code)));
    }
  }

  @Override
  public CodedSpace space() {
    return this;
  }

  @Override
  public long code(S state) {
    return book.code(Coding.requireState(state));
  }

  @Override
  public boolean knows(S state) {
    return book.find(Coding.requireState(state)) != Codebook.ABSENT;
  }

  @Override
  public long fingerprint(long code) {
    return book.fingerprint(book.state(code));
  }

  @Override
  public boolean usesHashCode(long code) {
    return book.usesHashCode(code);
  }

  @Override
  public S state(long code) {
    return book.state(code);
  }

  @Override
  public List<S> states(long[] codes) {
    List<S> states = new ArrayList<>(codes.length);
    for (long code : codes) {
      states.add(book.state(code));
    }
    return Collections.unmodifiableList(states);
  }

  @Override
  public Visited newVisited(Budget budget, int threads) {
    return new VisitedBits(book);
  }

  @Override
  public Coding<S> blank(int threads) {
    return new NumberedCoding<>(space, words, threads);
  }

  @Override
  public long bytes() {
    return book.bytes();
  }
}
