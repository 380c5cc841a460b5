package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.Serializable;

/**
 * The sliding puzzle of up to 16 cells, with a state packed into a long: four bits for each cell's
 * tile. Solved, the blank (0) is in the top left corner.
 */
public record SlidingPuzzle(int width, int height) implements LongSpace, Serializable {

  public long solved() {
    return Permutations.SORTED & Permutations.first(width * height);
  }

  public Search<Long> search() {
    return Search.ofLongs(this).from(solved());
  }

  /** Moves 0 to 3 take the blank up, down, left and right. */
  @Override
  public void moves(long tiles, LongMoves moves) {
    int blank = blank(tiles);
    int column = blank % width;
    if (blank >= width) {
      moves.add(0, slide(tiles, blank - width, blank));
    }
    if (blank + width < width * height) {
      moves.add(1, slide(tiles, blank + width, blank));
    }
    if (column > 0) {
      moves.add(2, slide(tiles, blank - 1, blank));
    }
    if (column < width - 1) {
      moves.add(3, slide(tiles, blank + 1, blank));
    }
  }

  public static int blank(long tiles) {
    long filled = tiles | tiles >>> 1 | tiles >>> 2 | tiles >>> 3;
    return Long.numberOfTrailingZeros(~filled & Permutations.ONES) / 4;
  }

  public static long slide(long tiles, int from, int blank) {
    long tile = Permutations.get(tiles, from);
    return tiles ^ tile << (4 * from) ^ tile << (4 * blank);
  }
}
