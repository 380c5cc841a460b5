package breadth.puzzles.sokoban;

import breadth.puzzles.check.Score;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.json.Fields;
import breadth.puzzles.sokoban.solver.PushLayers;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Play;
import breadth.puzzles.view.Replay;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Records, for each number of pushes, how many positions have a box on each square. */
final class SokobanScene implements Scene {
  private static final int MOST_POSITIONS = 200_000;
  private static final int MOST_COUNTS = 2_000_000;

  private final Sokoban puzzle;
  private final Warehouse level;
  private final Places places;

  /** Once the level is solved, the search need show nothing that takes more pushes. */
  private long mostPushes = Long.MAX_VALUE;

  private SokobanScene(Sokoban puzzle, Warehouse level) {
    this.puzzle = puzzle;
    this.level = level;
    places = Places.ofCells(level.grid());
  }

  static Scene of(Sokoban puzzle, Warehouse level) {
    return new SokobanScene(puzzle, level);
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    return puzzle
        .route(level, limits)
        .map(
            route -> {
              mostPushes = Score.of(route).pushes();
              return Replay.ofBest(Playing::new, route).costing(Score.of(route).toString());
            });
  }

  @Override
  public Trace search(Limits limits) {
    Trace trace = new Trace(places, 1);
    level.boxes().forEach(box -> trace.settle(0, 0, box));
    trace.count(0, 1);
    if (level.stranded() || level.boxes().isEmpty()) {
      return trace;
    }
    Limits capped = limits.maxStates(MOST_POSITIONS).maxCost(MOST_COUNTS / level.squares().size());
    return trace.during(() -> push(capped, trace));
  }

  private void push(Limits limits, Trace trace) {
    PushLayers layers =
        new PushLayers(
            level.floor(), level.boxSquares(), level.square(level.player()), mostPushes, limits);
    List<int[]> crowds = new ArrayList<>();
    trace.with("crowds", crowds);
    trace.with(
        "dead", places(level.squares().stream().filter(cell -> layers.isDead(level.square(cell)))));
    for (int frame = 0; layers.advance(); frame++) {
      int[] counts = layers.boxCounts();
      crowds.add(counts);
      for (int square = 0; square < counts.length; square++) {
        if (counts[square] > 0) {
          trace.settle(frame, 0, level.squares().get(square));
        }
      }
      trace.count(frame, frame == 0 ? 0 : layers.size());
      if (layers.holdsSolution()) {
        return;
      }
    }
  }

  @Override
  public Optional<Track> replay(Verdict theirs, Limits limits) {
    String letters = Game.STEPS + Game.STEPS.toUpperCase(Locale.ROOT);
    return Replay.ofTheirs(Playing::new, theirs, letters, limits);
  }

  @Override
  public Fields scenery() {
    return new Fields()
        .with("player", places.of(level.player()))
        .with("boxes", places(level.boxes().stream()))
        .with("goals", places(level.squares().stream().filter(level::isGoal)))
        .with("squares", places(level.squares().stream()));
  }

  private int[] places(Stream<Integer> cells) {
    return cells.mapToInt(places::of).toArray();
  }

  /** A pose is the player's place, and the pushes so far. */
  private final class Playing implements Play {
    private final Game game = new Game(level);
    private final TreeSet<Integer> boxes = new TreeSet<>(level.boxes());
    private int pushes;
    private int moves;

    @Override
    public boolean step(char letter) {
      int from = game.player();
      if (game.step(letter).isPresent()) {
        return false;
      }
      moves++;
      if (boxes.remove(game.player())) {
        boxes.add(2 * game.player() - from);
        pushes++;
      }
      return true;
    }

    @Override
    public int[] pose() {
      return new int[] {places.of(game.player()), pushes};
    }

    @Override
    public Outcome<Long> bestTotal(Limits limits) {
      Warehouse asItStands =
          new Warehouse(
              level.grid(),
              level.title(),
              level.squares(),
              List.copyOf(boxes),
              game.player(),
              level.stranded());
      return puzzle.route(asItStands, limits).map(Score::of).map(this::total);
    }

    /** Only what the referee counts: under "moves", a route may push as often as it likes. */
    private long total(Score left) {
      return switch (puzzle.measure()) {
        case PUSHES_MOVES -> ((pushes + left.pushes()) << Integer.SIZE) + moves + left.moves();
        case PUSHES -> pushes + left.pushes();
        case MOVES -> moves + left.moves();
      };
    }
  }
}
