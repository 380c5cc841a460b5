package breadth.puzzles.bloxorz;

import breadth.puzzle.Canvas;
import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Grid;
import breadth.search.Limits;
import breadth.toolkit.builtin.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Boards inside the judge's border of holes. */
final class BloxorzGenerator implements Generator {
  /** Much fragile floor, to be lain on but not stood on. */
  private static final String FRAGILE = "fragile";

  /** The block starts lying. */
  private static final String LYING = "lying";

  /** A level of the full game. */
  static final String SWITCHES = "switches";

  private static final int LARGEST_FOR_SPLITS = 400;

  @Override
  public List<String> kinds() {
    return List.of(RANDOM, OPEN, MAZE, UNSOLVABLE, FRAGILE, LYING);
  }

  @Override
  public Optional<String> draw(String kind, Canvas canvas) {
    Canvas floor = canvas.inset(1).fill('.');
    if (kind.equals(SWITCHES)) {
      return machinery(cluttered(floor, 10));
    }
    Optional<Canvas> board =
        switch (kind) {
          case OPEN -> farthestGoal(floor);
          case MAZE ->
              farthestGoal(
                  floor.random.nextInt(3) == 0
                      ? floor.snake(3, '.', '#')
                      : floor.maze(floor.between(3, 4), '.', '#'));
          case UNSOLVABLE -> pieces(cluttered(floor, 20), false).flatMap(BloxorzGenerator::sealed);
          case FRAGILE -> pieces(floor.scatter('.', 'E', floor.between(30, 60)), false);
          case LYING -> pieces(cluttered(floor, 20), true);
          default -> pieces(cluttered(floor, 25), floor.random.nextInt(3) == 0);
        };
    return board.map(inside -> inside.framed('#').sized());
  }

  private static Canvas cluttered(Canvas floor, int mostFragile) {
    return floor
        .scatter('.', '#', floor.between(0, 15))
        .scatter('.', 'E', floor.between(0, mostFragile));
  }

  private static Optional<Canvas> pieces(Canvas floor, boolean lying) {
    Cell first = floor.anywhere();
    int down = floor.between(0, 1);
    Cell second = lying ? new Cell(first.row() + down, first.column() + 1 - down) : first;
    return floor.contains(second) && floor.set(first, 'X').set(second, 'X').place('.', "O")
        ? Optional.of(floor)
        : Optional.empty();
  }

  /**
   * The board if it is impossible already; else with the goal cut off, so a search must see it all.
   */
  private static Optional<Canvas> sealed(Canvas floor) {
    if (!isSolvable(floor)) {
      return Optional.of(floor);
    }
    Cell goal = level(floor).grid().find('O');
    for (Direction way : Direction.FOUR) {
      if (floor.contains(goal.step(way)) && floor.get(goal.step(way)) != 'X') {
        floor.set(goal.step(way), '#');
      }
    }
    return Optional.of(floor).filter(cutOff -> !isSolvable(cutOff));
  }

  /** The block at the top left, and the goal on the last cell where it can stand. */
  private static Optional<Canvas> farthestGoal(Canvas floor) {
    Canvas trial = floor.set(new Cell(0, 0), 'X').copy();
    if (!trial.place('.', "O")) {
      return Optional.empty();
    }
    Level level = level(trial);
    Cell start = level.start().active();
    Cell farthest = start;
    for (long state : new PostureSearch(level.grid()).search(level.start()).traverse()) {
      if (PostureSearch.posture(state) == PostureSearch.STANDING) {
        farthest = level.grid().cell(PostureSearch.firstCell(state));
      }
    }
    return Optional.of(farthest.equals(start) ? trial : floor.set(farthest, 'O'));
  }

  /** Two bridges across the board, a switch for each, and on small boards a split tile. */
  private static Optional<String> machinery(Canvas floor) {
    floor.fill(new Cell(0, floor.anywhere().column()), floor.rows, 2, 'a');
    floor.set(floor.anywhere(), 'b');
    Cell first = floor.anywhere();
    Cell second = floor.anywhere();
    boolean splits =
        floor.rows * floor.columns <= LARGEST_FOR_SPLITS
            && Math.abs(first.row() - second.row()) + Math.abs(first.column() - second.column()) > 1
            && floor.get(first) == '.'
            && floor.get(second) == '.';
    if (!floor.place('.', splits ? "12XO3" : "12XO")) {
      return Optional.empty();
    }

    List<String> declarations = new ArrayList<>(List.of("bridge a off", "bridge b on"));
    declarations.add("soft 1 " + (floor.random.nextBoolean() ? "toggle a" : "on a off b"));
    declarations.add("heavy 2 " + (floor.random.nextBoolean() ? "toggle ab" : "on b"));
    if (splits) {
      declarations.add("split 3 " + framed(first) + " " + framed(second));
    }
    return Optional.of(floor.framed('#').sized() + String.join("\n", declarations) + "\n");
  }

  private static String framed(Cell cell) {
    return (cell.row() + 2) + "," + (cell.column() + 2);
  }

  private static boolean isSolvable(Canvas floor) {
    Level level = level(floor);
    return BlockKernel.moves(level.grid(), level.start(), Limits.defaults()).answer().isPresent();
  }

  private static Level level(Canvas floor) {
    return Level.plain(Grid.of(Level.LEGEND, floor.lines()));
  }
}
