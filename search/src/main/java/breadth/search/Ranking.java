package breadth.search;

import java.util.Arrays;
import java.util.Objects;

/**
 * Numbers the permutations of some things, from 0 and in dictionary order, so that they can be
 * {@linkplain Search#ofIndices indices}. A <em>partial</em> permutation lists only some of the
 * things, such as the cells of five tiles on a board of 16.
 *
 * <pre>{@code
 * Ranking cells = new Ranking(16, 5);
 * long index = cells.rank(3, 0, 15, 7, 8); // below cells.size(), which is 524,160
 * int[] again = cells.unrank(index);
 * }</pre>
 */
public final class Ranking {
  private final int things;
  private final int length;
  private final long size;

  /**
   * Ranks the lists of different numbers that have one length.
   *
   * @param things each number is from 0 to {@code things - 1}. There may be up to 64
   * @param length how many numbers a list has. For whole permutations it equals {@code things}
   * @throws IllegalArgumentException if there are too many lists for a {@code long}
   */
  public Ranking(int things, int length) {
    if (length < 0 || length > things || things > Long.SIZE) {
      throw new IllegalArgumentException(
          "a ranking needs 0 <= length <= things <= 64, found %d of %d".formatted(length, things));
    }
    long lists = 1;
    for (int place = 0; place < length; place++) {
      if (lists > Long.MAX_VALUE / (things - place)) {
        throw new IllegalArgumentException(
            "the lists of %d of %d things are too many for a long".formatted(length, things));
      }
      lists *= things - place;
    }
    this.things = things;
    this.length = length;
    size = lists;
  }

  /** {@return how many lists there are} */
  public long size() {
    return size;
  }

  /**
   * {@return how many lists come before this one}
   *
   * @param list different numbers, of this ranking's length
   */
  public long rank(int... list) {
    long rank = 0;
    long used = 0;
    boolean inRange = list.length == length;
    for (int place = 0; place < list.length; place++) {
      int thing = list[place];
      inRange &= thing >= 0 && thing < things;
      rank = rank * (things - place) + thing - Long.bitCount(used & ((1L << thing) - 1));
      used |= 1L << thing;
    }
    if (!inRange || Long.bitCount(used) != length) {
      throw new IllegalArgumentException(
          "expected %d different numbers from 0 to %d, found %s"
              .formatted(length, things - 1, Arrays.toString(list)));
    }
    return rank;
  }

  /**
   * {@return the list that has a rank}
   *
   * @param rank from 0 to {@code size() - 1}
   */
  public int[] unrank(long rank) {
    long rest = Objects.checkIndex(rank, size);
    int[] list = new int[length];
    // Each digit is a number's place among those not yet used, which shifts the later ones up.
    for (int place = length - 1; place >= 0; place--) {
      list[place] = (int) (rest % (things - place));
      rest /= things - place;
      for (int later = place + 1; later < length; later++) {
        list[later] += list[later] >= list[place] ? 1 : 0;
      }
    }
    return list;
  }
}
