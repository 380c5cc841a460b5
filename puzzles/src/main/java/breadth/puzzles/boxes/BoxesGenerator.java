package breadth.puzzles.boxes;

import breadth.puzzle.Canvas;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.search.Limits;
import breadth.toolkit.builtin.Generator;
import java.util.List;
import java.util.Optional;

/**
 * Mazes. Hard ones are rare at random, so those are bred: change a cell, and keep it if no worse.
 */
final class BoxesGenerator implements Generator {
  /** The box must go back the way it came, which defeats marking its cell as seen. */
  private static final String COMEBACK = "comeback";

  /** The box turns often, so routes with equal pushes differ in their walking. */
  private static final String TURNS = "turns";

  /**
   * One push after a very long walk beats three close at hand, which defeats a fixed price for a
   * push.
   */
  private static final String LONG_WALK = "long-walk";

  @Override
  public List<String> kinds() {
    return List.of(RANDOM, OPEN, MAZE, COMEBACK, TURNS, LONG_WALK);
  }

  @Override
  public Optional<String> draw(String kind, Canvas canvas) {
    if (kind.equals(LONG_WALK)) {
      return canvas.rows < 5 || canvas.columns < 5
          ? Optional.empty()
          : Optional.of(longWalk(canvas));
    }
    switch (kind) {
      case OPEN -> canvas.fill('.');
      case MAZE -> canvas.maze(canvas.between(1, 3), '.', '#').scatter('#', '.', 25);
      default -> canvas.fill('.').scatter('.', '#', canvas.between(0, 30));
    }
    if (!canvas.place('.', "SBT")) {
      return Optional.empty();
    }
    Optional<Canvas> maze =
        switch (kind) {
          case COMEBACK -> breed(canvas).filter(drawn -> comesBack(route(drawn)));
          case TURNS -> breed(canvas);
          // Most mazes are impossible only because the box starts against an edge.
          default ->
              Optional.of(canvas)
                  .filter(drawn -> !route(drawn).isEmpty() || canvas.random.nextInt(4) == 0);
        };
    return maze.map(Canvas::sized);
  }

  /**
   * The box is in a nook at the top left. Its far side is reached through lanes that fill the rest.
   */
  private static String longWalk(Canvas canvas) {
    canvas.fill('#').fill(new Cell(0, 0), 1, canvas.columns, '.').fill(new Cell(1, 0), 1, 3, '.');
    int lastLane = (canvas.columns - 1) / 4 * 4;
    for (int lane = 0; lane <= lastLane; lane += 2) {
      int top = lane == 0 || lane == lastLane ? 1 : 3;
      canvas.fill(new Cell(top, lane), canvas.rows, 1, '.');
      if (lane > 0) {
        canvas.set(new Cell(lane % 4 == 2 ? canvas.rows - 1 : 3, lane - 1), '.');
      }
    }
    return canvas
        .set(new Cell(0, 2), 'B')
        .set(new Cell(0, 3), 'T')
        .set(new Cell(0, 4), 'S')
        .sized();
  }

  private static Optional<Canvas> breed(Canvas first) {
    Canvas best = first;
    int bestScore = turns(route(best));
    for (int i = 0; bestScore > 0 && i < 3 * first.rows * first.columns; i++) {
      Cell cell = best.anywhere();
      Canvas changed = best.copy();
      char symbol = best.get(cell);
      if (symbol == '.' || symbol == '#') {
        changed.set(cell, symbol == '.' ? '#' : '.');
      } else if (!changed.set(cell, '.').place('.', String.valueOf(symbol))) {
        continue;
      }
      int changedScore = turns(route(changed));
      if (changedScore >= bestScore) {
        best = changed;
        bestScore = changedScore;
      }
    }
    return bestScore > 0 ? Optional.of(best) : Optional.empty();
  }

  /** How many straight runs of pushes there are. */
  private static int turns(String route) {
    int runs = 0;
    for (int i = 0; i < route.length(); i++) {
      boolean goesOn = i > 0 && route.charAt(i) == route.charAt(i - 1);
      runs += Character.isUpperCase(route.charAt(i)) && !goesOn ? 1 : 0;
    }
    return runs;
  }

  private static boolean comesBack(String route) {
    return route.replaceAll("[a-z]", "").matches(".*(NS|SN|WE|EW).*");
  }

  /** Empty if the maze is impossible. */
  private static String route(Canvas maze) {
    Grid grid = Grid.of(PushingBoxes.LEGEND, maze.lines());
    MazePosition start = new PushingBoxes().starts(grid).get(0);
    return BestPushes.solve(new Maze(grid, start), Limits.defaults()).answer().orElse("");
  }
}
