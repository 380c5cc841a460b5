package breadth.puzzles.nightmare;

import breadth.puzzles.generate.Canvas;
import breadth.puzzles.generate.Canvas.Spot;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Promises;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Format.Framing;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Parks. With everyone placed at random the ghosts nearly always win, so most kinds hold them back.
 */
final class NightmareGenerator implements Generator {
  /** One ghost as near as it can be with a meeting still possible, or one step nearer. */
  private static final String CLOSE_CALL = "close-call";

  @Override
  public Promises promises() {
    return new Promises(2, 799, Framing.COUNTED);
  }

  @Override
  public List<String> traps() {
    return List.of(CLOSE_CALL);
  }

  @Override
  public String scenery() {
    return ".X";
  }

  @Override
  public Optional<Sketch> draw(String kind, Canvas canvas) {
    canvas.fill('.');
    Optional<Canvas> park =
        switch (kind) {
          case OPEN -> Optional.of(farApart(canvas));
          case MAZE -> Optional.of(farApart(canvas.maze(1, '.', 'X')));
          case LONGEST -> Optional.of(farApart(canvas.snake(1, '.', 'X')));
          case UNSOLVABLE -> people(walled(canvas), "ZZMG").filter(drawn -> !canMeet(drawn));
          case CLOSE_CALL -> closeCall(walled(canvas));
          default ->
              canvas.random.nextInt(4) == 0
                  ? people(walled(canvas), "ZZMG")
                  : people(corner(walled(canvas)), "MG");
        };
    return park.map(Canvas::sketch);
  }

  private static Canvas walled(Canvas canvas) {
    return canvas.scatter('.', 'X', canvas.between(0, 30));
  }

  private static Optional<Canvas> people(Canvas canvas, String pieces) {
    return canvas.place('.', pieces) ? Optional.of(canvas) : Optional.empty();
  }

  /** Both ghosts in the bottom right corner. */
  private static Canvas corner(Canvas canvas) {
    canvas.set(new Spot(canvas.rows - 1, canvas.columns - 1), 'Z');
    return canvas.set(new Spot(canvas.rows - 1, canvas.columns - 2), 'Z');
  }

  /** The boy at the top left, and the girl about as far along the lanes as still lets them meet. */
  private static Canvas farApart(Canvas canvas) {
    corner(canvas).set(new Spot(0, 0), 'M');
    Spot beside = new Spot(0, 1);
    Canvas best = canvas.copy().set(beside, 'G');
    List<Spot> cells = byDistanceFromBoy(new Nightmare().read(best.sketch()));
    for (int near = 0, far = cells.size(); far - near > 1; ) {
      int middle = (near + far) >>> 1;
      Spot spot = cells.get(middle);
      Canvas tried = canvas.copy().set(spot, 'G');
      if (canvas.get(spot) == '.' && canMeet(tried)) {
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
    Spot lair = new Spot(canvas.rows - 1, canvas.columns - 1);
    if (!canvas.set(lair, 'Z').place('.', "MG")) {
      return Optional.empty();
    }
    Spot aim = canvas.anywhere();
    int up = lair.row() - aim.row();
    int steps = up + lair.column() - aim.column();
    Optional<Canvas> safe = Optional.empty();
    Optional<Canvas> fatal = Optional.empty();
    for (int far = 0, near = steps + 1; near - far > 1; ) {
      int middle = (far + near) >>> 1;
      int rows = up * middle / steps;
      Spot spot = new Spot(lair.row() - rows, lair.column() - (middle - rows));
      Optional<Canvas> tried =
          Optional.of(canvas.copy().set(spot, 'Z'))
              .filter(unused -> ".X".indexOf(canvas.get(spot)) >= 0);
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

  private static boolean canMeet(Canvas park) {
    return new NightKernel(new Nightmare().read(park.sketch())).seconds().isPresent();
  }

  private static List<Spot> byDistanceFromBoy(Grid grid) {
    List<Spot> cells = new ArrayList<>();
    for (long cell :
        Search.ofIndices(grid.terrain(), grid::neighbours).from((long) grid.find('M')).traverse()) {
      cells.add(new Spot(grid.row((int) cell), grid.column((int) cell)));
    }
    return cells;
  }
}
