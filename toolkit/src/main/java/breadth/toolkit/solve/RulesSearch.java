package breadth.toolkit.solve;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Guided;
import breadth.puzzle.override.Incumbent;
import breadth.search.BestRoutes;
import breadth.search.Costs;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import breadth.toolkit.draw.SearchLayers;
import breadth.toolkit.play.Move;
import breadth.toolkit.play.Play;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Signal;
import breadth.toolkit.rules.SteadinessCheck;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;

/**
 * The library's search of a game's rules, of the fastest kind that suits them.
 *
 * @param <K> what stands for a state in the library
 */
public final class RulesSearch<S, K> {
  private final Game<?, S> game;
  private final Keys<S, K> keys;
  private final Pricing pricing;
  private Search<K> forward;
  private final Optional<Search<K>> backward;

  /** The ways in which a puzzle can spare the search some states, by the names of their methods. */
  private enum Shortcut {
    NONE(""),
    BIDIRECTIONAL("movesInto"),
    GUIDED("lowerBound"),
    KEYED("visitedKey");

    final String method;

    Shortcut(String method) {
      this.method = method;
    }

    /** At most one is taken. Only a plain search reaches each key first by its cheapest route. */
    @SuppressWarnings("ReferenceEquality") // A key that is the state itself was not overridden.
    static <B, S> Shortcut of(Game<B, S> game, List<S> starts) {
      if (game.answer().needsGoal()
          && game.puzzle() instanceof Bidirectional
          && !wantsFirst(game)) {
        return BIDIRECTIONAL;
      }
      if (game.answer().needsGoal() && game.puzzle() instanceof Guided) {
        return GUIDED;
      }
      S first = starts.isEmpty() ? null : starts.get(0);
      return first != null && game.puzzle().visitedKey(game.board(), first) != first ? KEYED : NONE;
    }
  }

  private <B> RulesSearch(
      Game<B, S> game,
      Shortcut shortcut,
      Keys<S, K> keys,
      Pricing pricing,
      List<S> starts,
      Limits limits) {
    this.game = game;
    this.keys = keys;
    this.pricing = pricing;
    Search<K> search =
        keys.search(game::moves, pricing)
            .costs(pricing.costs)
            .limits(limits)
            .fromAll(keysOf(starts));
    backward =
        shortcut == Shortcut.BIDIRECTIONAL && game.puzzle() instanceof Bidirectional<B, S> both
            ? Optional.of(
                keys.search((state, moves) -> both.movesInto(game.board(), state, moves), pricing)
                    .limits(limits)
                    .fromAll(keysOf(both.goals(game.board()))))
            : Optional.empty();
    forward =
        shortcut == Shortcut.GUIDED && game.puzzle() instanceof Guided<B, S> guided
            ? search.guidedBy(key -> guided.lowerBound(game.board(), keys.state(key)))
            : search;
  }

  /** Asks a question of the search. It is asked again if the search turns out too narrow. */
  public static <B, S, T> T ask(
      Game<B, S> game, List<S> starts, Limits limits, Function<RulesSearch<S, ?>, T> question) {
    return ask(game, Shortcut.of(game, starts), starts, limits, question);
  }

  private static <B, S, T> T ask(
      Game<B, S> game,
      Shortcut shortcut,
      List<S> starts,
      Limits limits,
      Function<RulesSearch<S, ?>, T> question) {
    Optional<Grid> grid =
        !starts.isEmpty() && starts.get(0) instanceof Cell ? game.grid() : Optional.empty();
    Costs costs =
        shortcut == Shortcut.BIDIRECTIONAL
            ? Costs.UNIT
            : shortcut == Shortcut.GUIDED ? Costs.ANY : Costs.ZERO_OR_ONE;
    String unitsOnly =
        shortcut == Shortcut.BIDIRECTIONAL || shortcut == Shortcut.KEYED
            ? "in a puzzle with " + shortcut.method
            : "";
    while (true) {
      Keys<S, ?> keys =
          shortcut == Shortcut.KEYED
              ? Keys.ofVisited(game)
              : grid.isPresent() ? new CellKeys<>(grid.get()) : Keys.ofStates();
      try {
        return question.apply(
            new RulesSearch<>(game, shortcut, keys, new Pricing(costs, unitsOnly), starts, limits));
      } catch (Signal signal) {
        if (signal.reason() == Signal.Reason.DEARER_MOVE) {
          costs = Costs.ANY;
        } else {
          grid = Optional.empty();
        }
      }
    }
  }

  /** From now on, each layer is reported as it is settled. */
  RulesSearch<S, K> reportingTo(Incumbent incumbent) {
    forward =
        forward.onLayer(
            layer -> {
              incumbent.prove(layer.cost());
              incumbent.report(layer.total(), 0);
            });
    return this;
  }

  /** A best route to a goal. */
  Outcome<Play<S>> route() {
    Predicate<K> isGoal = key -> game.isGoal(keys.state(key));
    Outcome<Route<K>> outcome =
        wantsFirst(game)
            ? forward.bestRoutesToAny(isGoal).map(BestRoutes::first)
            : backward.isPresent()
                ? forward.meetUnchecked(backward.get())
                : forward.routeToAny(isGoal);
    return outcome.map(this::playToGoal);
  }

  /**
   * The library keeps only each move's place in its list, so the rules must list it there again.
   */
  private Play<S> playToGoal(Route<K> route) {
    Play<S> play = play(route);
    if (!game.isGoal(play.last()) || play.cost() != route.cost()) {
      throw SteadinessCheck.otherMovesFrom("a state on the best route");
    }
    return play;
  }

  private static boolean wantsFirst(Game<?, ?> game) {
    return game.answer().kind() == Answer.Kind.FIRST_ROUTE;
  }

  /** A best route to any state that passes a test. */
  public Outcome<Play<S>> routeToAny(Predicate<S> isEnd) {
    return forward.routeToAny(key -> isEnd.test(keys.state(key))).map(this::play);
  }

  /** A best route to a state that is as far from the starts as any. */
  Outcome<Play<S>> routeToFarthest() {
    Frontier<K> frontier = forward.frontier();
    Optional<K> farthest = Optional.empty();
    while (frontier.advance()) {
      farthest = Optional.of(frontier.states().get(0));
    }
    return farthest.isEmpty()
        ? new Outcome.Unreachable<>()
        : new Outcome.Found<>(play(frontier.routeTo(farthest.get())));
  }

  /** Visits every reachable state with its least cost, the cheapest first. */
  void forEach(ObjLongConsumer<S> action) {
    for (Frontier<K> frontier = forward.leanFrontier(); frontier.advance(); ) {
      long cost = frontier.layer().cost();
      for (K key : frontier.states()) {
        action.accept(keys.state(key), cost);
      }
    }
  }

  /** The same search as {@link #route}, to be watched. */
  public SearchLayers<S> layers() {
    return backward.isPresent()
        ? new MeetingLayers<>(forward.leanFrontier(), backward.get().leanFrontier(), keys)
        : SearchLayers.of(forward.leanFrontier(), keys::state, game::isGoal);
  }

  /** Of the moves that have been listed so far. */
  public boolean allCostOne() {
    return pricing.allCostOne();
  }

  private Play<S> play(Route<K> route) {
    S start = keys.state(route.states().get(0));
    List<Move<S>> moves = new ArrayList<>();
    S state = start;
    for (int number : route.moves()) {
      Move<S> move = game.move(state, number);
      moves.add(move);
      state = move.next();
    }
    return new Play<>(start, moves);
  }

  /** A view, since there may be millions. */
  private List<K> keysOf(List<S> states) {
    return new AbstractList<>() {
      @Override
      public K get(int i) {
        return keys.key(states.get(i));
      }

      @Override
      public int size() {
        return states.size();
      }
    };
  }
}
