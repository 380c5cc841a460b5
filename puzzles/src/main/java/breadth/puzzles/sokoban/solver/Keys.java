package breadth.puzzles.sokoban.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs a position into a key: a bit for each square, then the player. Positions that are mirror
 * images or rotations of each other, on a floor that has that symmetry, get the same key.
 */
final class Keys {
  final int words;

  private final int playerShift;

  /** Where each symmetry takes each square. The first leaves all in place. */
  private final int[][] symmetries;

  /** The boxes of the position being expanded, under each symmetry. */
  private final long[][] images;

  private long[] least;
  private long[] other;

  Keys(Floor floor) {
    int playerBits = 32 - Integer.numberOfLeadingZeros(floor.size);
    words = (floor.size + playerBits + 63) / 64;
    playerShift = 64 - playerBits;
    symmetries = symmetries(floor);
    images = new long[symmetries.length][words];
    least = new long[words];
    other = new long[words];
  }

  int player(long[] key) {
    return (int) (key[words - 1] >>> playerShift);
  }

  /** Fills the array, in rising order. */
  void boxes(long[] key, int[] boxes) {
    for (int word = 0, count = 0; count < boxes.length; word++) {
      for (long bits = key[word]; bits != 0 && count < boxes.length; bits &= bits - 1) {
        boxes[count++] = 64 * word + Long.numberOfTrailingZeros(bits);
      }
    }
  }

  /** Sets the boxes from which the next keys differ by one push. */
  void begin(int[] boxes) {
    for (int s = 0; s < symmetries.length; s++) {
      Arrays.fill(images[s], 0);
      for (int box : boxes) {
        flip(images[s], symmetries[s][box]);
      }
    }
  }

  /**
   * The key after a box has moved and the player has taken its place, good until the next call.
   *
   * @param region if not null, the player counts as being on its first square
   */
  long[] after(int from, int to, @Nullable Reach region) {
    for (int s = 0; s < symmetries.length; s++) {
      int[] symmetry = symmetries[s];
      int first = symmetry[from];
      for (int i = 0; region != null && i < region.size(); i++) {
        first = Math.min(first, symmetry[region.square(i)]);
      }
      long[] key = other;
      for (int word = 0; word < words; word++) {
        key[word] = images[s][word];
      }
      flip(key, symmetry[from]);
      flip(key, symmetry[to]);
      key[words - 1] |= (long) first << playerShift;
      if (s == 0 || isLess(key, least)) {
        other = least;
        least = key;
      }
    }
    return least;
  }

  private static boolean isLess(long[] a, long[] b) {
    int word = 0;
    while (word < a.length - 1 && a[word] == b[word]) {
      word++;
    }
    return a[word] < b[word];
  }

  private static void flip(long[] bits, int square) {
    bits[square >>> 6] ^= 1L << square;
  }

  private static int[][] symmetries(Floor floor) {
    int top = floor.rows[0];
    int left = Arrays.stream(floor.columns).min().orElseThrow();
    int height = floor.rows[floor.size - 1] - top;
    int width = Arrays.stream(floor.columns).max().orElseThrow() - left;
    List<int[]> found = new ArrayList<>();
    for (int kind = 0; kind < 8; kind++) {
      int[] image = new int[floor.size];
      boolean holds = true;
      for (int square = 0; square < floor.size && holds; square++) {
        int row = floor.rows[square] - top;
        int column = floor.columns[square] - left;
        row = (kind & 1) == 0 ? row : height - row;
        column = (kind & 2) == 0 ? column : width - column;
        image[square] =
            (kind & 4) == 0
                ? floor.at(top + row, left + column)
                : floor.at(top + column, left + row);
        holds = image[square] != floor.wall && floor.isGoal[image[square]] == floor.isGoal[square];
      }
      if (holds) {
        found.add(image);
      }
    }
    return found.toArray(new int[0][]);
  }
}
