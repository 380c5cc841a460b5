package breadth.puzzles.circuit;

import breadth.puzzles.Effort;
import breadth.puzzles.circuit.WireRules.Wire;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Records each layer as two frames: the corners that a turn pays for, then those that are free. */
record CircuitScene(Circuit puzzle, Grid grid) implements Scene {
  static Scene of(Circuit puzzle, Grid grid) {
    return new CircuitScene(puzzle, grid);
  }

  @Override
  public Trace search(Limits limits) {
    Trace trace = new Trace(Places.ofCorners(grid), 1);
    return trace.during(() -> flood(limits, trace));
  }

  private void flood(Limits limits, Trace trace) {
    WireRules rules = new WireRules(grid);
    Frontier<Long> current = rules.search().limits(limits).leanFrontier();
    BitSet cheaper = new BitSet();
    for (int turns = 0; !cheaper.get((int) rules.lamp()) && current.advance(); turns++) {
      for (long state : current.states()) {
        int corner = (int) state;
        boolean paid = corner == grid.cell(0, 0) || touches(corner, cheaper);
        int frame = 2 * turns + (paid ? 0 : 1);
        trace.settle(frame, 0, corner);
        trace.count(frame, 1);
      }
      current.states().forEach(corner -> cheaper.set(corner.intValue()));
    }
  }

  private boolean touches(int corner, BitSet corners) {
    int above = corner - grid.stride();
    int below = corner + grid.stride();
    return corners.get(above - 1)
        || corners.get(above + 1)
        || corners.get(below - 1)
        || corners.get(below + 1);
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    return puzzle.solve(grid, Effort.within(limits)).map(Wiring.class::cast).map(this::track);
  }

  /** A pose is the corner that the current has reached, and the turns so far. */
  private Track track(Wiring wiring) {
    Places corners = Places.ofCorners(grid);
    int corner = grid.cell(0, 0);
    int turns = 0;
    List<int[]> poses = new ArrayList<>();
    poses.add(new int[] {corners.of(corner), turns});
    for (Wire wire : wiring.wires()) {
      // Either pair of a tile's opposite corners has this sum.
      corner = 2 * wire.tile() + grid.stride() + 1 - corner;
      turns += wire.turned() ? 1 : 0;
      poses.add(new int[] {corners.of(corner), turns});
    }
    return new Track(wiring.wires().size()).through(poses).costing(Words.count(turns, "turn"));
  }
}
