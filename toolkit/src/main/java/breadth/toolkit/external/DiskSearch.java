package breadth.toolkit.external;

import breadth.disk.ExternalSearch;
import breadth.disk.StoredLayers;
import breadth.disk.block.Cursor;
import breadth.disk.block.KeyArrays;
import breadth.disk.block.KeyTest;
import breadth.disk.engine.Backend;
import breadth.disk.folder.SearchRefused;
import breadth.disk.folder.Storage;
import breadth.puzzle.Answer;
import breadth.puzzle.override.Incumbent;
import breadth.search.Layer;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.toolkit.play.Move;
import breadth.toolkit.play.Play;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.RulesFault;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.StateSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A search of one board's rules whose layers are in a work folder. It takes none of the puzzle's
 * shortcuts. If a state stops fitting its key, the search begins again with wider keys.
 */
public final class DiskSearch<B, S> implements StateSearch<S> {
  /** Tracing a route keeps about this many states, unless the answer must be the first route. */
  private static final int STATES_TO_TRACE = 1 << 20;

  /**
   * Where one board is searched.
   *
   * @param notes is told when the search goes on from stored layers, or begins again
   */
  public record Place(
      PuzzleSource source, Backend backend, String folder, Consumer<String> notes) {}

  /** The number of states at each depth, and one state of the last layer unless there is none. */
  public record Census(List<Long> sizes, List<String> farthest) {}

  private interface Question<S, T> {
    Outcome<T> ask(StoredLayers<?> layers, PackedRules<S> rules) throws IOException;
  }

  private final Game<B, S> game;
  private final Place place;
  private final boolean goesPastWins;
  private final Limits limits;
  private final Incumbent incumbent;
  private @Nullable Shipment shipment;
  private boolean hasAsked;

  public DiskSearch(
      Game<B, S> game, Place place, boolean goesPastWins, Limits limits, Incumbent incumbent) {
    this.game = game;
    this.place = place;
    this.goesPastWins = goesPastWins;
    this.limits = limits;
    this.incumbent = incumbent;
  }

  /** A best solution, as {@link Solver#solve} gives it. */
  public static <B, S> Outcome<Solution> solve(
      Game<B, S> game, Place place, Limits limits, Incumbent incumbent) {
    if (game.guard(game::isKeyed)) {
      throw Packing.refusal(
          "it has a visitedKey, and a search on disk remembers whole states. Remove visitedKey, if"
              + " the states are not endless without it");
    }
    return Solver.solveBy(game, new DiskSearch<>(game, place, false, limits, incumbent));
  }

  /** Whether {@link #solve} would take the board, as far as can be told without a search. */
  public static boolean canSolve(Game<?, ?> game) {
    return !game.guard(game::isKeyed) && suits(game);
  }

  /** Whether the states near the starts pack, and their moves all cost 1. */
  public static boolean suits(Game<?, ?> game) {
    try {
      game.guard(() -> Packing.of(game, false));
      return true;
    } catch (SearchRefused | RulesFault | OutOfMemoryError unsuited) {
      return false;
    }
  }

  @Override
  public Outcome<Play<S>> route(long mostCost) {
    return ask(
        (layers, rules) -> {
          while (layers.advance() && layers.depth() <= mostCost) {
            incumbent.prove(layers.depth());
            long[] goals = layers.least(layers.depth(), rules.isGoal(), width(layers));
            if (goals.length > 0) {
              if (game.answer().kind() == Answer.Kind.FIRST_ROUTE) {
                // A free move in the last layer could end an earlier route.
                layers.least(layers.depth(), rules.checkOfCosts(), 1);
              }
              return new Outcome.Found<>(play(layers, goals, rules.packing));
            }
          }
          return new Outcome.Unreachable<>();
        });
  }

  @Override
  public Outcome<Play<S>> routeToFarthest() {
    return ask(
        (layers, rules) -> {
          long[] farthest = farthest(layers);
          return farthest.length == 0
              ? new Outcome.Unreachable<>()
              : new Outcome.Found<>(play(layers, farthest, rules.packing));
        });
  }

  @Override
  public void forEach(Runnable reset, ObjLongConsumer<S> action) {
    ask((layers, rules) -> {
          reset.run();
          while (layers.advance()) {
            try (Cursor keys = layers.read(layers.depth())) {
              for (; keys.fill(); keys.at += rules.packing.words()) {
                action.accept(rules.packing.unpack(keys.keys, keys.at), layers.depth());
              }
            }
          }
          return new Outcome.Found<>(layers.depth());
        })
        .orElseThrow();
  }

  /** Counts every state. */
  public Outcome<Census> census() {
    return ask(
        (layers, rules) -> {
          long[] farthest = farthest(layers);
          return new Outcome.Found<>(
              new Census(
                  layers.census().stream().map(Layer::size).toList(),
                  farthest.length == 0 ? List.of() : game.show(rules.packing.unpack(farthest, 0))));
        });
  }

  /** Goes to the last layer, and gives its least key, or nothing if there are no starts. */
  private static long[] farthest(StoredLayers<?> layers) throws IOException {
    while (layers.advance()) {
      // Each layer is counted as it is reached.
    }
    KeyTest any = () -> (keys, at) -> true;
    return layers.depth() < 0 ? new long[0] : layers.least(layers.depth(), any, 1);
  }

  /** How many states of each layer to trace. With all of them, the route is the first one. */
  private int width(StoredLayers<?> layers) {
    if (game.answer().kind() == Answer.Kind.FIRST_ROUTE) {
      return Integer.MAX_VALUE;
    }
    return game.answer().isRoute() ? 1 + STATES_TO_TRACE / (layers.depth() + 1) : 1;
  }

  /** Plays from the first start that leads to one of these keys, by the first move that does. */
  private Play<S> play(StoredLayers<?> layers, long[] ends, Packing<S> packing) throws IOException {
    List<long[]> onRoute = layers.traceBack(ends, width(layers));
    S start =
        game.starts().stream()
            .filter(state -> isAmong(onRoute.get(0), state, packing))
            .findFirst()
            .orElseThrow();
    List<Move<S>> moves = new ArrayList<>();
    S state = start;
    for (long[] keys : onRoute.subList(1, onRoute.size())) {
      Move<S> move =
          game.choices(state).moves().stream()
              .filter(one -> isAmong(keys, one.next(), packing))
              .findFirst()
              .orElseThrow();
      moves.add(move);
      state = move.next();
    }
    return new Play<>(start, moves);
  }

  private boolean isAmong(long[] keys, S state, Packing<S> packing) {
    return KeyArrays.contains(keys, packing.pack(state), 0, packing.words());
  }

  @SuppressWarnings("try") // A lock is held, not used.
  private <T> Outcome<T> ask(Question<S, T> question) {
    // This comes first, so that a puzzle which is refused writes nothing.
    Packing<S> first = Packing.of(game, goesPastWins);
    Storage storage = place.backend().storage(place.folder());
    try (Closeable unused = storage.lock()) {
      PuzzleFolder folder = new PuzzleFolder(storage, place.source());
      for (Packing<S> packing = folder.open(first); ; ) {
        try {
          Outcome<T> outcome = ask(question, packing, storage);
          // The library's bound counts a layer whose moves are not all known to cost 1.
          return outcome instanceof Outcome.Stopped<T> stop
              ? new Outcome.Stopped<>(stop.limit(), incumbent.lowerBound())
              : outcome;
        } catch (PackedRules.Misfit misfit) {
          packing = packing.widened(misfit.from);
          folder.widen(packing);
          place.notes().accept("begins again, since its states have grown and need wider keys");
        }
      }
    } catch (IOException e) {
      // An interrupt closes whichever file is in use, which is no fault of the file.
      limits.check(0);
      throw Storage.failure(storage, e);
    }
  }

  private <T> Outcome<T> ask(Question<S, T> question, Packing<S> packing, Storage storage) {
    shipment = null;
    PackedRules<S> rules = new PackedRules<>(packing, () -> shipment(packing));
    Search<?> search =
        rules
            .search()
            .limits(limits)
            .threads(game.threads())
            .onLayer(layer -> incumbent.report(layer.total(), 0));
    // The folder has compared the puzzle's source and the board, so the rules are unchanged.
    return ExternalSearch.on(search, storage, place.backend().engines(storage))
        .withUnchangedRules()
        .askUnderLock(
            layers -> {
              if (!hasAsked && layers.stored() > 0) {
                place
                    .notes()
                    .accept(
                        "continues from the "
                            + Words.count(layers.stored(), "layer")
                            + " in "
                            + storage);
              }
              hasAsked = true;
              return question.ask(layers, rules);
            });
  }

  private synchronized Shipment shipment(Packing<S> packing) {
    if (shipment == null) {
      shipment = new Shipment(place.source().classes(), packing);
    }
    return shipment;
  }
}
