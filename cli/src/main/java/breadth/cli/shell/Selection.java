package breadth.cli.shell;

import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Words;
import java.util.OptionalInt;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The boards of a file that {@code --case} picks: all of them, or one. */
public final class Selection<B> implements CaseReader<B> {
  private static final int ALL = 0;

  private final CaseReader<B> reader;
  private final String file;
  private final int only;
  private int number;

  public Selection(CaseReader<B> reader, String file, Arguments arguments) {
    this.reader = reader;
    this.file = file;
    only = (int) arguments.number("case", 1, Integer.MAX_VALUE, ALL);
  }

  public static Option option() {
    return Arguments.option("case", "N", "only board N of the file, from 1");
  }

  /** The place in the file of the last board given, or refused as invalid. */
  public int number() {
    return number;
  }

  @Override
  public OptionalInt count() {
    return only == ALL ? reader.count() : OptionalInt.of(1);
  }

  @Override
  public @Nullable B next() {
    while (only == ALL || number < only) {
      number++;
      try {
        B board = reader.next();
        if (board == null && only != ALL) {
          throw Failure.because(
              "--case is " + only + ", but " + file + " has " + Words.count(number - 1, "board"));
        }
        if (number >= only) {
          return board;
        }
      } catch (InvalidLevel invalid) {
        if (number >= only) {
          throw invalid;
        }
      }
    }
    return null;
  }
}
