package breadth.cli.shell;

import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The boards of a file that {@code --case} picks, in the file's order. */
public final class Selection<B> implements CaseReader<B> {
  private static final int END = Integer.MAX_VALUE;

  private final CaseReader<B> reader;
  private final String file;
  private final String given;

  /** Each range's first and last. */
  private final List<int[]> ranges;

  private final int last;

  /** The highest number that was typed, which the file must reach. */
  private final int named;

  private int number;

  public Selection(CaseReader<B> reader, String file, Arguments arguments) {
    this.reader = reader;
    this.file = file;
    given = arguments.text("case").orElse("");
    ranges = ranges(arguments);
    int highest = 0;
    int highestNamed = 0;
    for (int[] range : ranges) {
      highest = Math.max(highest, range[1]);
      highestNamed = Math.max(highestNamed, range[1] == END ? range[0] : range[1]);
    }
    last = highest;
    named = given.isEmpty() ? 0 : highestNamed;
    if (reader.count().orElse(END) < named) {
      throw beyond(reader.count().orElseThrow());
    }
  }

  private Selection(Selection<B> same, CaseReader<B> reader) {
    this.reader = reader;
    file = same.file;
    given = same.given;
    ranges = same.ranges;
    last = same.last;
    named = same.named;
  }

  public static Option option() {
    return Arguments.option("case", "LIST", "only these boards, from 1, such as 4 or 2-3,5 or 10-");
  }

  private static List<int[]> ranges(Arguments arguments) {
    List<int[]> ranges = new ArrayList<>();
    if (!arguments.has("case")) {
      ranges.add(new int[] {1, END});
      return ranges;
    }
    String expected = "numbers from 1 and rising ranges, such as 4 or 2-3,5 or 10-";
    for (String item : arguments.text("case").orElseThrow().split(",", -1)) {
      String[] ends = item.strip().split("-", -1);
      try {
        String to = ends[ends.length - 1].strip();
        int[] range = {
          Integer.parseInt(ends[0].strip()), to.isEmpty() ? END : Integer.parseInt(to)
        };
        if (ends.length > 2 || range[0] < 1 || range[0] > range[1]) {
          throw arguments.badValue("case", expected);
        }
        ranges.add(range);
      } catch (NumberFormatException e) {
        throw arguments.badValue("case", expected);
      }
    }
    return ranges;
  }

  /** The same choice of boards, from another reader of the same file. */
  public Selection<B> from(CaseReader<B> other) {
    return new Selection<>(this, other);
  }

  public boolean picks(int board) {
    for (int[] range : ranges) {
      if (range[0] <= board && board <= range[1]) {
        return true;
      }
    }
    return false;
  }

  /** No board after this one is picked. */
  public int last() {
    return last;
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
    long picked = 0;
    for (int[] range : ranges) {
      picked += range[1] - range[0] + 1;
    }
    return (int) Math.max(1, Math.min(picked, Math.min(threads, count().orElse(threads))));
  }

  @Override
  public @Nullable B next() {
    while (number < last) {
      number++;
      try {
        B board = reader.next();
        if (board == null && number <= named) {
          throw beyond(number - 1);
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

  private Failure beyond(int boards) {
    return Failure.because(
        "--case is " + given + ", but " + file + " has " + Words.count(boards, "board"));
  }
}
