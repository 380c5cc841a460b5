package breadth.puzzles.circuit;

import breadth.puzzles.grid.Grid;
import breadth.search.Costs;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Route;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How current crosses tiles. A state is a corner, named by the tile to its lower right. Crossing a
 * tile is free if its wire already lies that way, and costs a turn if not.
 */
final class WireRules implements LongSpace {
  /** Tiles' codes, which are also the moves' numbers: the way that the wire must lie. */
  static final int BACKSLASH = 0;

  static final int SLASH = 1;

  /** A tile on a route, and whether it must be turned. */
  record Wire(int tile, boolean turned) {}

  private final Grid grid;
  private final byte[] tiles;
  private final int stride;

  WireRules(Grid grid) {
    this.grid = grid;
    tiles = grid.terrain();
    stride = grid.stride();
  }

  Search<Long> search() {
    return Search.ofIndices(offTheBoard(), this)
        .costs(Costs.ZERO_OR_ONE)
        .from((long) grid.cell(0, 0));
  }

  /** The cost of the route that {@link #search} finds, by the kernel. The lamp must be in reach. */
  long countTurns() {
    return new WireKernel(grid, offTheBoard()).turns(grid.cell(0, 0), (int) lamp());
  }

  long lamp() {
    return grid.cell(grid.rows(), grid.columns());
  }

  @Override
  public void moves(long state, LongMoves moves) {
    int corner = (int) state;
    cross(corner, BACKSLASH, corner + stride + 1, moves);
    cross(corner - stride, SLASH, corner - stride + 1, moves);
    cross(corner - 1, SLASH, corner + stride - 1, moves);
    cross(corner - stride - 1, BACKSLASH, corner - stride - 1, moves);
  }

  private void cross(int tile, int wire, int farCorner, LongMoves moves) {
    moves.add(wire, farCorner, tiles[tile] ^ wire);
  }

  /** The tiles that a route crosses, in order. */
  List<Wire> wires(Route<Long> route) {
    List<Long> corners = route.states();
    List<Integer> lies = route.moves();
    List<Wire> wires = new ArrayList<>();
    for (int step = 0; step < lies.size(); step++) {
      int upper = (int) Math.min(corners.get(step), corners.get(step + 1));
      int tile = lies.get(step) == BACKSLASH ? upper : upper - 1;
      wires.add(new Wire(tile, tiles[tile] != lies.get(step)));
    }
    return wires;
  }

  private byte[] offTheBoard() {
    byte[] off = new byte[grid.length()];
    Arrays.fill(off, 0, grid.cell(0, 0), (byte) 1);
    for (int row = 0; row <= grid.rows(); row++) {
      off[grid.cell(row, grid.columns() + 1)] = 1;
    }
    Arrays.fill(off, grid.cell(grid.rows() + 1, 0), off.length, (byte) 1);
    return off;
  }
}
