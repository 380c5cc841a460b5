package breadth.toolkit.view;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Guided;
import breadth.puzzle.art.Fields;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.SearchLayers;
import breadth.puzzle.art.Trace;
import breadth.puzzle.art.Track;
import breadth.puzzle.input.Words;
import breadth.puzzle.override.Artwork;
import breadth.puzzle.override.BuiltIn;
import breadth.puzzle.override.Play;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.check.Judgement;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Units;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.RulesSearch;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.TableSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What there is to watch on one board. The page knows no rules: it draws what a scene records. */
public final class Scene<B, S> {
  /** Where a search is drawn without artwork, its recording ends after this many states. */
  private static final int MOST_STATES = 3_000_000;

  private static final int SAMPLES_PER_LAYER = 12;

  private final Game<B, S> game;
  private final Limits limits;
  private final Optional<Grid> grid;
  private final Places places;
  private final Tracks<B, S> tracks;
  private final Outcome<Solution> outcome;
  private final Optional<Play<S>> best;
  private final Set<Integer> goals = new TreeSet<>();
  private boolean allCostOne = true;

  /** Solves the board. Each search has the limits to itself. */
  public Scene(Game<B, S> game, Limits limits) {
    this.game = game;
    this.limits = limits;
    grid = game.guard(game::grid);
    places = grid.map(Places::ofCells).orElse(Places.NONE);
    tracks = new Tracks<>(game, places, limits);
    if (game.answer().needsTable()) {
      outcome = Solver.solve(game, limits.startingNow());
      best = Optional.empty();
    } else {
      Outcome<RouteSolution<B, S>> route = Solver.route(game, limits.startingNow());
      outcome = route.map(solution -> solution);
      best =
          route instanceof Outcome.Found<RouteSolution<B, S>> found
              ? Optional.of(found.value().play())
              : Optional.empty();
    }
  }

  /** The name of the script that draws a puzzle's boards. */
  public static String script(Game<?, ?> game) {
    if (game.puzzle() instanceof BuiltIn<?, ?> builtIn) {
      return builtIn.name();
    }
    return game.guard(game::grid).isPresent() ? "grid" : "text";
  }

  public Outcome<Solution> outcome() {
    return outcome;
  }

  /** The board, its search and its solution. */
  public Fields fields() {
    return game.guard(
        () -> {
          Fields fields =
              new Fields()
                  .with("rows", places.rows())
                  .with("columns", places.columns())
                  .with("symbols", places.symbols())
                  .with("search", search().with("order", order()).fields())
                  .with("scenery", scenery());
          solution().ifPresent(track -> fields.with("solution", track.fields()));
          return fields;
        });
  }

  /** Someone's answer played out, if it is more than a number. */
  public Optional<Track> theirs(Judgement<S> judgement) {
    return game.guard(
        () -> {
          if (game.answer().kind() == Answer.Kind.DISTANCES) {
            return table()
                .flatMap(table -> tracks.ofTheirTable(table, judgement.verdict().answer()));
          }
          return judgement
              .replay()
              .flatMap(replay -> tracks.ofTheirRoute(replay, judgement.verdict().isRight()));
        });
  }

  private Optional<Track> solution() {
    return best.map(play -> tracks.ofRoute(play).costing(game.units().describe(play)))
        .or(
            () ->
                table()
                    .map(
                        table ->
                            tracks
                                .ofTable(table)
                                .costing(
                                    game.answer().targets().isPresent()
                                        ? units().describe(table.score())
                                        : "every distance")));
  }

  private Optional<TableSolution> table() {
    return outcome instanceof Outcome.Found<Solution> found
            && found.value() instanceof TableSolution table
        ? Optional.of(table)
        : Optional.empty();
  }

  private Trace search() {
    Limits running = limits.startingNow();
    Limits capped = game.puzzle() instanceof BuiltIn ? running : running.maxStates(MOST_STATES);
    return RulesSearch.ask(
        game,
        game.starts(),
        capped.maxCost(Math.max(0, game.answer().mostCost())),
        search -> {
          Trace trace =
              game.puzzle() instanceof Artwork<B, S> artwork
                  ? artwork.search(game.board(), search.layers(), best, running)
                  : grid.isPresent()
                      ? onGrid(grid.get(), search.layers())
                      : asText(search.layers());
          allCostOne = search.allCostOne();
          return trace;
        });
  }

  private Trace onGrid(Grid grid, SearchLayers<S> layers) {
    Trace trace = new Trace(places, 1);
    return trace.follow(
        layers,
        (state, frame) -> {
          Cell cell = game.cells(state).get(0);
          if (grid.contains(cell)) {
            trace.settle(frame, 0, places.of(cell));
            if (game.isGoal(state)) {
              goals.add(places.of(cell));
            }
          }
        });
  }

  private Trace asText(SearchLayers<S> layers) {
    List<List<String>> samples = new ArrayList<>();
    return new Trace(places, 0)
        .with("samples", samples)
        .follow(
            layers,
            (state, frame) -> {
              if (samples.size() == frame) {
                samples.add(new ArrayList<>());
              }
              // A goal goes first, so that the last layer shows why it is the last.
              List<String> layer = samples.get(frame);
              if (layer.size() < SAMPLES_PER_LAYER || game.isGoal(state)) {
                layer.add(
                    game.isGoal(state) ? 0 : layer.size(), String.join("\n", game.show(state)));
                layer.subList(Math.min(layer.size(), SAMPLES_PER_LAYER), layer.size()).clear();
              }
            });
  }

  private String order() {
    if (!game.answer().needsGoal()) {
      return "cost";
    }
    return game.puzzle() instanceof Bidirectional
        ? "bidirectional"
        : game.puzzle() instanceof Guided ? "estimate" : "cost";
  }

  /** After the search, which finds the goals and what moves cost. */
  private Fields scenery() {
    if (game.puzzle() instanceof Artwork<B, S> artwork) {
      return artwork.scenery(game.board());
    }
    Fields scenery =
        new Fields()
            .with("unit", units().nouns().stream().findFirst().map(Words::printable).orElse(""));
    if (grid.isEmpty()) {
      return scenery.with(
          "start",
          game.starts().isEmpty() ? "" : String.join("\n", game.show(game.starts().get(0))));
    }
    return scenery
        .with("floor", grid.get().legend().floor())
        .with("walls", grid.get().legend().walls())
        .with("layers", grid.get().layers())
        .with("layerColumns", grid.get().columns())
        .with(
            "starts",
            game.starts().stream()
                .map(start -> game.cells(start).get(0))
                .filter(grid.get()::contains)
                .mapToInt(places::of)
                .toArray())
        .with("goals", goals)
        .with("table", game.answer().needsTable());
  }

  private Units units() {
    return game.units().orMoves(allCostOne);
  }
}
