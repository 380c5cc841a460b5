package breadth.puzzles.bloxorz;

import breadth.puzzles.Effort;
import breadth.puzzles.generate.Canvas;
import breadth.puzzles.generate.Canvas.Spot;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Promises;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Format.Framing;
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
  private static final String SWITCHES = "switches";

  private static final int LARGEST_FOR_SPLITS = 400;

  @Override
  public Promises promises() {
    return new Promises(3, 500, Framing.TERMINATED);
  }

  @Override
  public List<String> traps() {
    return List.of(FRAGILE, LYING);
  }

  @Override
  public List<String> extras() {
    return List.of(SWITCHES);
  }

  @Override
  public String scenery() {
    return ".E#";
  }

  @Override
  public boolean keepsPromises(Sketch board) {
    return Generator.super.keepsPromises(board) && board.hasBorder('#');
  }

  @Override
  public Optional<Sketch> draw(String kind, Canvas canvas) {
    Canvas floor = canvas.inset(1).fill('.');
    return switch (kind) {
      case OPEN -> farthestGoal(floor);
      case MAZE -> farthestGoal(floor.maze(floor.between(3, 4), '.', '#'));
      case LONGEST -> farthestGoal(floor.snake(3, '.', '#'));
      case UNSOLVABLE -> pieces(cluttered(floor, 20), false).flatMap(board -> sealed(board, floor));
      case FRAGILE -> pieces(floor.scatter('.', 'E', floor.between(30, 60)), false);
      case LYING -> pieces(cluttered(floor, 20), true);
      case SWITCHES -> machinery(cluttered(floor, 10));
      default -> pieces(cluttered(floor, 25), floor.random.nextInt(3) == 0);
    };
  }

  private static Canvas cluttered(Canvas floor, int mostFragile) {
    return floor
        .scatter('.', '#', floor.between(0, 15))
        .scatter('.', 'E', floor.between(0, mostFragile));
  }

  private static Optional<Sketch> pieces(Canvas floor, boolean lying) {
    Spot first = floor.anywhere();
    int down = floor.between(0, 1);
    Spot second = lying ? new Spot(first.row() + down, first.column() + 1 - down) : first;
    return floor.contains(second) && floor.set(first, 'X').set(second, 'X').place('.', "O")
        ? Optional.of(floor.framed('#').sketch())
        : Optional.empty();
  }

  /**
   * The board if it is impossible already; else with the goal cut off, so a search must see it all.
   */
  private static Optional<Sketch> sealed(Sketch board, Canvas floor) {
    if (!isSolvable(board)) {
      return Optional.of(board);
    }
    Grid grid = new Bloxorz().read(board).grid();
    for (int step : grid.steps()) {
      Spot beside =
          new Spot(grid.row(grid.find('O') + step) - 1, grid.column(grid.find('O') + step) - 1);
      if (floor.contains(beside) && floor.get(beside) != 'X') {
        floor.set(beside, '#');
      }
    }
    return Optional.of(floor.framed('#').sketch()).filter(cutOff -> !isSolvable(cutOff));
  }

  /** The block at the top left, and the goal on the last cell where it can stand. */
  private static Optional<Sketch> farthestGoal(Canvas floor) {
    Canvas trial = floor.set(new Spot(0, 0), 'X').copy();
    if (!trial.place('.', "O")) {
      return Optional.empty();
    }
    Grid grid = new Bloxorz().read(trial.sketch()).grid();
    int farthest = grid.find('X');
    for (long state : new BlockRules(grid).search().traverse()) {
      farthest =
          BlockRules.posture(state) == BlockRules.STANDING ? BlockRules.firstCell(state) : farthest;
    }
    Canvas board =
        farthest == grid.find('X')
            ? trial
            : floor.set(new Spot(grid.row(farthest), grid.column(farthest)), 'O');
    return Optional.of(board.framed('#').sketch());
  }

  /** Two bridges across the board, a switch for each, and on small boards a split tile. */
  private static Optional<Sketch> machinery(Canvas floor) {
    floor.fill(new Spot(0, floor.anywhere().column()), floor.rows, 2, 'a');
    floor.set(floor.anywhere(), 'b');
    Spot first = floor.anywhere();
    Spot second = floor.anywhere();
    boolean splits =
        floor.rows * floor.columns <= LARGEST_FOR_SPLITS
            && Math.abs(first.row() - second.row()) + Math.abs(first.column() - second.column()) > 1
            && floor.get(first) == '.'
            && floor.get(second) == '.';
    if (!floor.place('.', splits ? "12XO3" : "12XO")) {
      return Optional.empty();
    }
    List<String> rows = floor.framed('#').sketch().rows();
    List<String> declarations = new ArrayList<>(List.of("bridge a off", "bridge b on"));
    declarations.add("soft 1 " + (floor.random.nextBoolean() ? "toggle a" : "on a off b"));
    declarations.add("heavy 2 " + (floor.random.nextBoolean() ? "toggle ab" : "on b"));
    if (splits) {
      declarations.add("split 3 " + framed(first) + " " + framed(second));
    }
    return Optional.of(new Sketch(rows, declarations))
        .filter(level -> String.join("", rows).contains("a"));
  }

  private static String framed(Spot spot) {
    return (spot.row() + 2) + "," + (spot.column() + 2);
  }

  private static boolean isSolvable(Sketch board) {
    Bloxorz puzzle = new Bloxorz();
    return puzzle.solve(puzzle.read(board), Effort.ANSWER).answer().isPresent();
  }
}
