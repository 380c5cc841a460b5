package breadth.puzzles.bloxorz;

import static breadth.puzzles.bloxorz.BlockRules.IN_A_COLUMN;
import static breadth.puzzles.bloxorz.BlockRules.IN_A_ROW;
import static breadth.puzzles.bloxorz.BlockRules.STANDING;

import breadth.puzzles.flood.Flood;
import breadth.puzzles.flood.Gait;
import breadth.puzzles.flood.Tiles;
import breadth.puzzles.grid.Grid;
import java.util.OptionalLong;

/** The same search as {@link BlockRules}, for the number alone, as a {@link Flood}. */
final class BlockKernel {
  private static final Gait[] GAITS = {
    new Gait(2, 1, IN_A_COLUMN, 2, 1, IN_A_ROW),
    new Gait(1, 1, IN_A_ROW, 1, 2, STANDING),
    new Gait(1, 2, STANDING, 1, 1, IN_A_COLUMN),
  };

  private BlockKernel() {}

  static OptionalLong moves(Grid grid, long start) {
    Tiles tiles = new Tiles(grid);
    int moves =
        new Flood(tiles, GAITS, restingPlaces(tiles))
            .from(BlockRules.firstCell(start), BlockRules.posture(start))
            .movesTo(grid.find('O'), STANDING);
    return moves < 0 ? OptionalLong.empty() : OptionalLong.of(moves);
  }

  private static long[][] restingPlaces(Tiles tiles) {
    long[] solid = tiles.without(BlockRules.HOLE);
    long[] sturdy = tiles.without(BlockRules.FRAGILE);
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
