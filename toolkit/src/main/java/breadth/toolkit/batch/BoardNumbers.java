package breadth.toolkit.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which of a file's boards are wanted, counted from 1, such as {@code 2-3,5} or {@code 10-}. */
public final class BoardNumbers {
  private static final int END = Integer.MAX_VALUE;

  public static final BoardNumbers ALL = new BoardNumbers("", List.of(new int[] {1, END}));

  private final String text;

  /** Each range's first and last. */
  private final List<int[]> ranges;

  private BoardNumbers(String text, List<int[]> ranges) {
    this.text = text;
    this.ranges = ranges;
  }

  /** Empty unless the text is numbers and rising ranges, with commas between them. */
  public static Optional<BoardNumbers> parse(String text) {
    List<int[]> ranges = new ArrayList<>();
    for (String item : text.split(",", -1)) {
      String[] ends = item.strip().split("-", -1);
      String to = ends[ends.length - 1].strip();
      try {
        int[] range = {
          Integer.parseInt(ends[0].strip()), to.isEmpty() ? END : Integer.parseInt(to)
        };
        if (ends.length > 2 || range[0] < 1 || range[0] > range[1]) {
          return Optional.empty();
        }
        ranges.add(range);
      } catch (NumberFormatException e) {
        return Optional.empty();
      }
    }
    return Optional.of(new BoardNumbers(text, ranges));
  }

  /** Whether no list was given. */
  public boolean isAll() {
    return text.isEmpty();
  }

  public boolean contains(int board) {
    for (int[] range : ranges) {
      if (range[0] <= board && board <= range[1]) {
        return true;
      }
    }
    return false;
  }

  /** No board after this one is wanted. */
  public int last() {
    int last = 0;
    for (int[] range : ranges) {
      last = Math.max(last, range[1]);
    }
    return last;
  }

  /** The highest number in the list, which a file must reach; 0 if no list was given. */
  int highestNamed() {
    int highest = 0;
    for (int[] range : ranges) {
      highest = Math.max(highest, range[1] == END ? range[0] : range[1]);
    }
    return isAll() ? 0 : highest;
  }

  /** At most this many boards are wanted. */
  long maxCount() {
    long count = 0;
    for (int[] range : ranges) {
      count += range[1] - range[0] + 1;
    }
    return count;
  }

  @Override
  public String toString() {
    return text;
  }
}
