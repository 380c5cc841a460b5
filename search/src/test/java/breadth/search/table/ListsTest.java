package breadth.search.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The paged lists hold what an array would, across the ends of their pages. */
class ListsTest {
  @Test
  void valuesComeBackHoweverTheyWereAdded() {
    Random random = new Random(1);
    int[] ints = random.ints(90_000).toArray();
    long[] longs = Arrays.stream(ints).asLongStream().toArray();
    IntList intList = new IntList();
    LongList longList = new LongList();
    for (int at = 0; at < ints.length; ) {
      intList.add(ints[at]);
      longList.add(longs[at++]);
      int count = Math.min(ints.length - at, random.nextInt(at + 9));
      intList.addAll(Arrays.copyOfRange(ints, at, at + count + 5), count);
      longList.addAll(Arrays.copyOfRange(longs, at, at + count + 5), count);
      at += count;
    }
    assertThat(IntStream.range(0, ints.length).map(intList::get).toArray()).isEqualTo(ints);
    assertThat(longList.toArray()).isEqualTo(longs);
    assertThat(intList.bytes()).isEqualTo(4L * ints.length);
    assertThat(longList.bytes()).isEqualTo(8L * ints.length);
  }

  @Test
  void aListGivesBackWholePagesAndUsesOneAgain() {
    int page = (int) LongList.pageEnd(0);
    LongList list = new LongList();
    list.addAll(new long[2 * page + 1], 2 * page + 1);
    long[] second = list.page(page);
    list.forgetBefore(2L * page);
    assertThat(list.bytes()).isEqualTo(8);
    list.addAll(new long[2 * page], 2 * page);
    assertThat(list.page(3L * page)).isSameAs(second).isNotSameAs(list.page(4L * page));
  }
}
