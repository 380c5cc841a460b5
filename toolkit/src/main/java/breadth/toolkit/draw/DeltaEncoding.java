package breadth.toolkit.draw;

import java.util.List;
import java.util.stream.IntStream;

/** Numbers that change little from one to the next compress far better as their differences. */
public final class DeltaEncoding {
  private DeltaEncoding() {}

  /** Each number less the one that is so many before it. */
  public static int[] of(int[] numbers, int stride) {
    int[] differences = numbers.clone();
    for (int i = stride; i < numbers.length; i++) {
      differences[i] -= numbers[i - stride];
    }
    return differences;
  }

  /** Each number less the one before it. */
  public static List<Long> of(List<Long> numbers) {
    return IntStream.range(0, numbers.size())
        .mapToObj(i -> numbers.get(i) - (i == 0 ? 0 : numbers.get(i - 1)))
        .toList();
  }
}
