package breadth.puzzles.boxes;

import breadth.puzzles.Effort;
import breadth.puzzles.check.Score;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Piece;
import breadth.puzzles.json.Fields;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Play;
import breadth.puzzles.view.Replay;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * Records the box's states, with a plane for each side that the person is on. It allows every push,
 * where solving allows only those on a best route and so has nothing else to show.
 */
final class BoxesScene implements Scene {
  /** Counting a state's moves takes its whole route, so only a small maze gets them. */
  private static final int MOST_CELLS_WITH_MOVES = 1024;

  private final PushingBoxes puzzle;
  private final Grid grid;
  private final Places places;

  private BoxesScene(PushingBoxes puzzle, Grid grid) {
    this.puzzle = puzzle;
    this.grid = grid;
    places = Places.ofCells(grid);
  }

  static Scene of(PushingBoxes puzzle, Grid grid) {
    return new BoxesScene(puzzle, grid);
  }

  @Override
  public Trace search(Limits limits) {
    Maze maze = new Maze(grid);
    Frontier<Long> pushes = new PushRules(maze, (state, next) -> true, limits).search().frontier();
    int cells = grid.rows() * grid.columns();
    int[] moves = new int[cells <= MOST_CELLS_WITH_MOVES ? Direction.COUNT * cells : 0];
    Trace trace = new Trace(places, Direction.COUNT).with("moves", moves);
    return trace.follow(
        pushes,
        maze::isSolved,
        (state, frame) -> {
          if (state == maze.start) {
            return;
          }
          int box = maze.box(state);
          int side = (int) (state - Maze.state(box, 0));
          trace.settle(frame, side, box);
          if (moves.length > 0) {
            moves[side * cells + places.of(box)] = (int) pushes.routeTo(state).secondCost();
          }
        });
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    return route(grid, limits)
        .map(route -> Replay.ofBest(Pushing::new, route).costing(Score.of(route).toString()));
  }

  private Outcome<String> route(Grid maze, Limits limits) {
    return puzzle.solve(maze, Effort.within(limits)).map(found -> found.answer().get(0));
  }

  @Override
  public Optional<Track> replay(Verdict theirs, Limits limits) {
    return Replay.ofTheirs(Pushing::new, theirs, Walker.WALKS + PushRules.PUSHES, limits);
  }

  @Override
  public Fields scenery() {
    return new Fields()
        .with("player", places.of(grid.find('S')))
        .with("boxes", List.of(places.of(grid.find('B'))))
        .with("goals", List.of(places.of(grid.find('T'))));
  }

  /** A pose is the person's place, and the pushes so far. */
  private final class Pushing implements Play {
    private int person = grid.find('S');
    private int box = grid.find('B');
    private int pushes;
    private int moves;

    @Override
    public boolean step(char letter) {
      int step = grid.steps()[Walker.WALKS.indexOf(Character.toLowerCase(letter))];
      boolean isPush = person + step == box;
      int entered = (isPush ? box : person) + step;
      if (isPush != Character.isUpperCase(letter) || grid.terrain()[entered] != 0) {
        return false;
      }
      person += step;
      moves++;
      if (isPush) {
        box += step;
        pushes++;
      }
      return true;
    }

    @Override
    public int[] pose() {
      return new int[] {places.of(person), pushes};
    }

    @Override
    public Outcome<Long> bestTotal(Limits limits) {
      Outcome<String> rest =
          box == grid.find('T') ? new Outcome.Found<>("") : route(asItStands(), limits);
      return rest.map(Score::of)
          .map(left -> ((pushes + left.pushes()) << Integer.SIZE) + moves + left.moves());
    }

    private Grid asItStands() {
      return new Grid(
          PushingBoxes.FORMAT.legend(),
          grid.rows(),
          grid.columns(),
          grid.terrain().clone(),
          List.of(piece('S', person), piece('B', box), piece('T', grid.find('T'))));
    }

    private Piece piece(char symbol, int cell) {
      return new Piece(symbol, grid.row(cell), grid.column(cell), 0, 0);
    }
  }
}
