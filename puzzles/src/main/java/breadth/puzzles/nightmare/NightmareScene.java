package breadth.puzzles.nightmare;

import breadth.puzzles.Effort;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.List;

/** Records a plane for each of the two, and each second as two frames: his steps, then hers. */
record NightmareScene(Nightmare puzzle, Grid grid) implements Scene {
  private static final int BOY = 0;
  private static final int GIRL = 1;

  static Scene of(Nightmare puzzle, Grid grid) {
    return new NightmareScene(puzzle, grid);
  }

  @Override
  public Trace search(Limits limits) {
    Trace trace = new Trace(Places.ofCells(grid), 2);
    trace.settle(0, BOY, grid.find('M'));
    trace.settle(0, GIRL, grid.find('G'));
    trace.count(0, 2);
    Night.Watcher watcher =
        (second, isBoy, cells) -> {
          int frame = 2 * second - (isBoy ? 1 : 0);
          cells.forEach(cell -> trace.settle(frame, isBoy ? BOY : GIRL, cell.intValue()));
          trace.count(frame, cells.size());
        };
    return trace.during(() -> new Night(grid, limits).watchedBy(watcher).runUntilTheyMeet());
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    return puzzle
        .solve(grid, Effort.within(limits))
        .map(Walks.class::cast)
        .map(
            walks ->
                new Track(walks.seconds())
                    .with("walks", List.of(places(walks.boy()), places(walks.girl())))
                    .costing(Words.count(walks.seconds(), "second")));
  }

  private int[] places(List<Long> walk) {
    return walk.stream().mapToInt(Long::intValue).map(Places.ofCells(grid)::of).toArray();
  }
}
