package breadth.examples;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.IndexTable;
import breadth.search.Layer;
import breadth.search.Ranking;
import breadth.search.Search;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The whole 2x2x2 cube. An index is the rank of the corners' order, and then six of the twists. */
class CubeTableTest {
  private static final Ranking ORDERS = new Ranking(7, 7);
  private static final int TWISTS = 729;
  private static final int STATES = 3_674_160;

  /** For each turn, what it makes of each order, and of each set of twists. */
  private final int[][] orders = new int[9][5040];

  private final int[][] twists = new int[9][TWISTS];

  CubeTableTest() {
    for (int turn = 0; turn < 9; turn++) {
      int by = turn;
      LongUnaryOperator turned = index -> index(PocketCube.turn(cube(index), by));
      Arrays.setAll(orders[turn], at -> (int) (turned.applyAsLong((long) at * TWISTS) / TWISTS));
      Arrays.setAll(twists[turn], at -> (int) (turned.applyAsLong(at) % TWISTS));
    }
  }

  private static long index(long cube) {
    long index =
        ORDERS.rank(IntStream.range(0, 7).map(i -> (int) (cube >>> (8 * i)) & 15).toArray());
    for (int corner = 5; corner >= 0; corner--) {
      index = 3 * index + (cube >>> (8 * corner + 4) & 15);
    }
    return index;
  }

  /** The twists add up to a multiple of 3, which gives the seventh. */
  private static long cube(long index) {
    int[] order = ORDERS.unrank(index / TWISTS);
    long cube = 0;
    long sum = 0;
    long rest = index;
    for (int corner = 0; corner < 7; corner++, rest /= 3) {
      long twist = corner < 6 ? rest % 3 : 2 * sum % 3;
      sum += twist;
      cube |= (twist << 4 | order[corner]) << (8 * corner);
    }
    return cube;
  }

  private int turn(int index, int turn) {
    return orders[turn][index / TWISTS] * TWISTS + twists[turn][index % TWISTS];
  }

  private Search<Long> search(int... turns) {
    return Search.ofIndices(
            STATES,
            (index, moves) -> {
              for (int turn : turns) {
                moves.add(turn, (long) turn((int) index, turn));
              }
            })
        .from(0L);
  }

  @Test
  void everyPositionTakesAtMostElevenFaceTurns() {
    IndexTable table = IndexTable.of(search(0, 1, 2, 3, 4, 5, 6, 7, 8)).orElseThrow();
    assertThat(table.layers()).endsWith(new Layer(11, 2644, STATES));
    long hardest = table.layer(11).findFirst().orElseThrow();
    long cube = cube(hardest);
    assertThat(PocketCube.solve(cube).cost()).isEqualTo(11);
    List<Integer> turns = table.routeFrom(hardest).orElseThrow().moves();
    for (int turn : turns) {
      cube = PocketCube.turn(cube, turn);
    }
    assertThat(turns).hasSize(11);
    assertThat(cube).isEqualTo(PocketCube.SOLVED);
  }

  @Test
  void aSixthOfThePositionsShowsThatAllTakeAtMostFourteenQuarterTurns() {
    // To rotate the cube about its fixed corner renames the faces. A mirror also reverses a turn.
    int[] rotated = imagesUnder(3, 4, 5, 6, 7, 8, 0, 1, 2);
    int[] mirrored = imagesUnder(2, 1, 0, 8, 7, 6, 5, 4, 3);
    Function<Long, int[]> images =
        index -> {
          int a = index.intValue();
          int b = rotated[a];
          int c = rotated[b];
          return new int[] {a, b, c, mirrored[a], mirrored[b], mirrored[c]};
        };
    long[] least = new long[STATES];
    Arrays.setAll(least, index -> Arrays.stream(images.apply((long) index)).min().orElseThrow());
    Search<Long> search =
        search(0, 2, 3, 5, 6, 8)
            .symmetric(
                index -> least[index.intValue()],
                index -> Arrays.stream(images.apply(index)).asLongStream().boxed().toList());
    assertThat(search.census().orElseThrow()).endsWith(new Layer(14, 276, STATES));
    assertThat(search.within(1).classCensus().orElseThrow()).endsWith(new Layer(1, 1, 2));
  }

  /** For each position, where its turns lead when each is replaced by another. */
  private int[] imagesUnder(int... replacements) {
    int[] images = new int[STATES];
    int[] queue = new int[STATES];
    for (int head = 0, tail = 1; tail < STATES; head++) {
      for (int turn = 0; turn < 9; turn += 3) {
        int next = turn(queue[head], turn);
        if (next != 0 && images[next] == 0) {
          images[next] = turn(images[queue[head]], replacements[turn]);
          queue[tail++] = next;
        }
      }
    }
    return images;
  }
}
