package breadth.toolkit.batch;

import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The boards of a file that are wanted, in the file's order. */
public final class Selection<B> implements CaseReader<B> {
  private final CaseReader<B> reader;
  private final String file;
  private final BoardNumbers wanted;
  private final int last;
  private int number;

  /**
   * {@code file} is its name in messages. Throws {@link NoSuchBoard} once the file is known to be
   * too short.
   */
  public Selection(CaseReader<B> reader, String file, BoardNumbers wanted) {
    this.reader = reader;
    this.file = file;
    this.wanted = wanted;
    last = wanted.last();
    if (reader.count().orElse(Integer.MAX_VALUE) < wanted.highestNamed()) {
      throw new NoSuchBoard(wanted, file, reader.count().orElseThrow());
    }
  }

  /** This choice of boards, from another reader of the same file. */
  public Selection<B> from(CaseReader<B> other) {
    return new Selection<>(other, file, wanted);
  }

  public boolean picks(int board) {
    return wanted.contains(board);
  }

  /** The place in the file of the last board given, or refused as invalid. */
  public int number() {
    return number;
  }

  /** How many are picked, in a collection. */
  @Override
  public OptionalInt count() {
    OptionalInt all = reader.count();
    int picked = 0;
    for (int board = all.orElse(0); board > 0; board--) {
      picked += picks(board) ? 1 : 0;
    }
    return all.isPresent() ? OptionalInt.of(picked) : all;
  }

  /** How many of these threads there is work for. */
  public int workFor(int threads) {
    return (int)
        Math.max(1, Math.min(wanted.maxCount(), Math.min(threads, count().orElse(threads))));
  }

  @Override
  public @Nullable B next() {
    while (number < last) {
      number++;
      try {
        B board = reader.next();
        if (board == null && number <= wanted.highestNamed()) {
          throw new NoSuchBoard(wanted, file, number - 1);
        }
        if (board == null || picks(number)) {
          return board;
        }
      } catch (InvalidLevel invalid) {
        if (picks(number)) {
          throw invalid;
        }
      }
    }
    return null;
  }
}
