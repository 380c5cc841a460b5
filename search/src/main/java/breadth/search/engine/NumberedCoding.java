package breadth.search.engine;

import breadth.search.codec.Codec;
import breadth.search.codec.PackedCodebook;
import breadth.search.table.CodeBatch;
import breadth.search.table.Codebook;
import breadth.search.table.Encoder;
import breadth.search.table.Equality;
import breadth.search.table.KeyCodebook;
import breadth.search.table.LongList;
import breadth.search.table.ObjectCodebook;
import breadth.search.table.SharedCodebook;
import breadth.search.table.Visited;
import breadth.search.table.VisitedBits;
import breadth.search.table.VisitedHashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Objects and wide keys are numbered as they turn up, and then searched as indices. Once there are
 * many objects, a {@link Codec} is derived from them, and they are packed instead. A small search
 * never pays for that.
 */
public final class NumberedCoding<S> implements Coding<S>, CodedSpace {
  /** In place of a key's length. */
  public static final int OBJECTS = 0;

  private static final int STATES_TO_CHECK = 4;

  /** Repacking visits every settled state, so it waits until one in this many is an object. */
  private static final int ONE_IN = 16;

  public final ObjectSpace<S> space;
  public final int words;
  private final int threads;
  private Codebook<S> book;

  /** For objects on one thread. A key may change once it is added, so it cannot wait. */
  private @Nullable CodeBatch<S> batch;

  /** How many objects it takes to derive a codec. The first time comes before any threads start. */
  private long objectsToRepack = 1024;

  /** Threads may race on this, which only checks a state or two more. */
  private int checksLeft = STATES_TO_CHECK;

  @SuppressWarnings("unchecked")
  public NumberedCoding(ObjectSpace<S> space, int words, int threads) {
    this.space = space;
    this.words = words;
    this.threads = threads;
    if (words == OBJECTS) {
      ObjectCodebook<S> objects = new ObjectCodebook<>();
      book = objects;
      batch = new CodeBatch<>(objects);
    } else {
      book = (Codebook<S>) SharedCodebook.ifNeeded(new KeyCodebook(words), threads);
    }
  }

  /** For objects that need codes, but are never expanded. */
  static NumberedCoding<Object> withoutMoves() {
    ObjectSpace<Object> none =
        new ObjectSpace<>() {
          @Override
          public void moves(Object state, Encoder<Object> encoder, MoveBuffer moves) {}
        };
    return new NumberedCoding<>(none, OBJECTS, 1);
  }

  @Override
  public boolean isDueForRepacking(long settled) {
    return words == OBJECTS
        && book.objects().bound() >= Math.max(objectsToRepack, settled / ONE_IN);
  }

  @Override
  public @Nullable LongUnaryOperator repack(LongList settled, Budget budget) {
    checkUnchanged();
    Codebook<S> old = book;
    objectsToRepack = 2 * old.objects().bound();
    Codec codec = Repacking.derive(old, settled, budget);
    if (codec != null) {
      book = new PackedCodebook<>(codec, threads);
    } else if (batch != null && threads > 1) {
      book = new SharedCodebook<>(new ObjectCodebook<>());
    } else {
      return null;
    }
    batch = null;
    return new Repacking<>(old, book, budget);
  }

  @Override
  public void moves(long code, MoveBuffer moves) {
    list(code, moves, book);
  }

  @Override
  public CodedSpace batchedSpace() {

    return new CodedSpace() {
      @Override
      public void moves(long code, MoveBuffer moves) {
        list(code, moves, batch != null ? batch : book);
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
    S state = book.state(code);
    space.moves(state, encoder, moves);
    if (book.copyHasChanged(code, state)) {
      throw changed(state);
    }
  }

  /** Lists a state's moves twice, which shows up states that change or are equal by identity. */
  private void checkValues(long code) {
    S state = book.state(code);
    if (isSurelyValue(state)) {
      return;
    }
    long[] first = successors(state);
    checkUnchanged(book, code);
    for (long next : first) {
      checkUnchanged(book, next);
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
    Codebook<S> objects = book.objects();
    for (long code = 0, bound = words == OBJECTS ? objects.bound() : 0; code < bound; code++) {
      if (objects.has(code)) {
        checkUnchanged(objects, code);
      }
    }
  }

  @Override
  public void checkRepeatable(Visited settled, Budget budget) {
    Codebook<S> objects = book.objects();
    for (long code = 0, bound = words == OBJECTS ? objects.bound() : 0; code < bound; code++) {
      S state = objects.has(code) ? objects.state(code) : null;
      if (state != null && !isSurelyValue(state) && settled.contains(book.code(state))) {
        budget.checkClock();
        if (!Arrays.equals(successors(state), successors(state))) {
          throw unequal(state);
        }
      }
    }
  }

  /** Whether the state is of a kind that cannot change, and is known to be compared by value. */
  private boolean isSurelyValue(S state) {
    return words != OBJECTS
        || state instanceof String
        || state instanceof Integer
        || state instanceof Long
        || Equality.isNumbers(state);
  }

  private long[] successors(S state) {
    MoveBuffer moves = MoveBuffer.withDetails();
    space.moves(state, book, moves);
    long[] codes = Arrays.copyOf(moves.states, moves.size);
    Arrays.sort(codes);
    return codes;
  }

  private static void checkUnchanged(Codebook<?> book, long code) {
    if (book.hasChanged(code)) {
      throw changed(book.state(code));
    }
  }

  private static IllegalArgumentException changed(Object state) {
    return new IllegalArgumentException(
        "a state was changed after the search got it, and is now %s: make a copy for each move"
            .formatted(state));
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
    return words == OBJECTS && !Equality.isNumbers(book.state(code));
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
    // A table of bits must not be what makes the search too large for its limit.
    boolean fits = book.bound() / 8 <= Math.max(budget.spareBytes(), book.bytes());
    return book.isDense() && fits
        ? new VisitedBits(book)
        : new VisitedHashes(threads == 1 ? budget.spareBytes() : 0);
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
