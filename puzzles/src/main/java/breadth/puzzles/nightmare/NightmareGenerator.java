package breadth.puzzles.nightmare;

import breadth.puzzle.Canvas;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.search.Limits;
import breadth.search.Search;
import breadth.toolkit.builtin.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Mazes. With everyone placed at random the ghosts nearly always win, so most kinds hold them back.
 */
final class NightmareGenerator implements Generator {
  /** One ghost as near as it can be with a meeting still possible, or one step nearer. */
  private static final String CLOSE_CALL = "close-call";

  @Override
  public List<String> kinds() {
    return List.of(RANDOM, OPEN, MAZE, LONGEST, CLOSE_CALL);
  }

  @Override
  public Optional<String> draw(String kind, Canvas canvas) {
    canvas.fill('.');
    Optional<Canvas> board =
        switch (kind) {
          case OPEN -> Optional.of(farApart(canvas));
          case MAZE -> Optional.of(farApart(canvas.maze(1, '.', 'X')));
          case LONGEST -> Optional.of(farApart(canvas.snake(1, '.', 'X')));
          case CLOSE_CALL -> closeCall(walled(canvas));
          default ->
              canvas.random.nextInt(4) == 0
                  ? people(walled(canvas), "ZZMG")
                  : people(corner(walled(canvas)), "MG");
        };
    return board.map(Canvas::sized);
  }

  private static Canvas walled(Canvas canvas) {
    return canvas.scatter('.', 'X', canvas.between(0, 30));
  }

  private static Optional<Canvas> people(Canvas canvas, String pieces) {
    return canvas.place('.', pieces) ? Optional.of(canvas) : Optional.empty();
  }

  /** Both ghosts in the bottom right corner. */
  private static Canvas corner(Canvas canvas) {
    canvas.set(new Cell(canvas.rows - 1, canvas.columns - 1), 'Z');
    return canvas.set(new Cell(canvas.rows - 1, canvas.columns - 2), 'Z');
  }

  /** The boy at the top left, and the girl about as far along the lanes as still lets them meet. */
  private static Canvas farApart(Canvas canvas) {
    corner(canvas).set(new Cell(0, 0), 'M');
    Cell beside = new Cell(0, 1);
    Canvas best = canvas.copy().set(beside, 'G');
    List<Cell> cells = byDistanceFromBoy(Grid.of(HauntedMaze.LEGEND, best.lines()).padded());
    for (int near = 0, far = cells.size(); far - near > 1; ) {
      int middle = (near + far) >>> 1;
      Cell cell = cells.get(middle);
      Canvas tried = canvas.copy().set(cell, 'G');
      if (canvas.get(cell) == '.' && canMeet(tried)) {
        near = middle;
        best = tried;
      } else {
        far = middle;
      }
    }
    return best;
  }

  /** Brings a ghost from the far corner towards a random cell, by halving. */
  private static Optional<Canvas> closeCall(Canvas canvas) {
    Cell lair = new Cell(canvas.rows - 1, canvas.columns - 1);
    if (!canvas.set(lair, 'Z').place('.', "MG")) {
      return Optional.empty();
    }
    Cell aim = canvas.anywhere();
    int up = lair.row() - aim.row();
    int steps = up + lair.column() - aim.column();
    Optional<Canvas> safe = Optional.empty();
    Optional<Canvas> fatal = Optional.empty();
    for (int far = 0, near = steps + 1; near - far > 1; ) {
      int middle = (far + near) >>> 1;
      int rows = up * middle / steps;
      Cell cell = new Cell(lair.row() - rows, lair.column() - (middle - rows));
      Optional<Canvas> tried =
          Optional.of(canvas.copy().set(cell, 'Z'))
              .filter(unused -> ".X".indexOf(canvas.get(cell)) >= 0);
      if (tried.isPresent() && canMeet(tried.get())) {
        far = middle;
        safe = tried;
      } else {
        near = middle;
        fatal = tried;
      }
    }
    return safe.isPresent() && (fatal.isEmpty() || canvas.random.nextBoolean()) ? safe : fatal;
  }

  private static boolean canMeet(Canvas board) {
    return MeetingKernel.seconds(
            HauntedMaze.of(Grid.of(HauntedMaze.LEGEND, board.lines())), Limits.defaults())
        .answer()
        .isPresent();
  }

  private static List<Cell> byDistanceFromBoy(PaddedGrid grid) {
    List<Cell> cells = new ArrayList<>();
    for (long cell :
        Search.ofIndices(grid.terrain(), grid::neighbours).from((long) grid.find('M')).traverse()) {
      cells.add(new Cell(grid.row((int) cell), grid.column((int) cell)));
    }
    return cells;
  }
}
