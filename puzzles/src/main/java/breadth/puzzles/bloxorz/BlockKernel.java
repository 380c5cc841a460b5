package breadth.puzzles.bloxorz;

import static breadth.puzzles.bloxorz.PostureSearch.IN_A_COLUMN;
import static breadth.puzzles.bloxorz.PostureSearch.IN_A_ROW;
import static breadth.puzzles.bloxorz.PostureSearch.STANDING;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzles.flood.Flood;
import breadth.puzzles.flood.Gait;
import breadth.puzzles.flood.Tiles;
import java.util.OptionalLong;

/** The same search as {@link PostureSearch}, for the number alone, as a {@link Flood}. */
final class BlockKernel {
  private static final Gait[] GAITS = {
    new Gait(2, 1, IN_A_COLUMN, 2, 1, IN_A_ROW),
    new Gait(1, 1, IN_A_ROW, 1, 2, STANDING),
    new Gait(1, 2, STANDING, 1, 1, IN_A_COLUMN),
  };

  private BlockKernel() {}

  static OptionalLong moves(PaddedGrid grid, long start) {
    Tiles tiles = new Tiles(grid);
    int moves =
        new Flood(tiles, GAITS, restingPlaces(tiles))
            .from(PostureSearch.firstCell(start), PostureSearch.posture(start))
            .movesTo(grid.find('O'), STANDING);
    return moves < 0 ? OptionalLong.empty() : OptionalLong.of(moves);
  }

  private static long[][] restingPlaces(Tiles tiles) {
    long[] solid = tiles.without(PostureSearch.HOLE);
    long[] sturdy = tiles.without(PostureSearch.FRAGILE);
    long[][] places = new long[GAITS.length][solid.length];
    for (int tile = 0; tile < solid.length; tile++) {
      if (solid[tile] != 0) {
        places[STANDING][tile] = solid[tile] & sturdy[tile];
        places[IN_A_ROW][tile] = solid[tile] & tiles.leftOf(solid, tile);
        places[IN_A_COLUMN][tile] = solid[tile] & tiles.above(solid, tile);
      }
    }
    return places;
  }
}
