package breadth.toolkit.analyze;

import breadth.puzzle.Guided;
import breadth.puzzle.override.Incumbent;
import breadth.search.BestRoutes;
import breadth.search.Costs;
import breadth.search.Layer;
import breadth.search.Limits;
import breadth.search.Moves;
import breadth.search.Search;
import breadth.search.Space;
import breadth.toolkit.play.Move;
import breadth.toolkit.rules.Game;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A game's every state, with nothing skipped or merged. */
final class StateSpace<B, S> {
  private final Game<B, S> game;
  private final boolean goesPastWins;
  private final Limits limits;
  private final Incumbent incumbent;
  private boolean allCostOne = true;
  private boolean anySecondCost;

  StateSpace(Game<B, S> game, boolean goesPastWins, Limits limits, Incumbent incumbent) {
    this.incumbent = incumbent;
    this.game = game;
    this.goesPastWins = goesPastWins;
    this.limits = limits;
  }

  /** With every move counted as 1. */
  Search<S> byMoves(Consumer<Layer> listener) {
    return search((state, moves) -> moves(state).forEach(move -> moves.add(move.next())))
        .onLayer(listener.andThen(this::report));
  }

  Search<S> byCost() {
    return search((state, moves) -> moves(state).forEach(move -> add(move, moves)))
        .costs(Costs.ANY)
        .onLayer(this::report);
  }

  private void report(Layer layer) {
    incumbent.report(layer.total(), 0);
  }

  /** Of the moves that have been listed so far. */
  boolean allCostOne() {
    return allCostOne;
  }

  boolean anySecondCost() {
    return anySecondCost;
  }

  /** Where loops of free moves make them endless, routes that differ only in free moves are one. */
  BigInteger countBestRoutes() {
    Search<S> search =
        game.puzzle() instanceof Guided<B, S> guided
            ? byCost().guidedBy(state -> guided.lowerBound(game.board(), state))
            : byCost();
    BestRoutes<S> best = search.bestRoutesToAny(game::isGoal).orElseThrow();
    try {
      return best.count();
    } catch (ArithmeticException endless) {
      return countByPaidMoves(new HashSet<>(best.states()));
    }
  }

  /** Here a move is any number of free moves and then a paid one, among the best routes' states. */
  private BigInteger countByPaidMoves(Set<S> best) {
    Search<S> free =
        search(
            (state, moves) ->
                moves(state).stream()
                    .filter(move -> move.isFree() && best.contains(move.next()))
                    .forEach(move -> moves.add(move.next())));
    Space<S> paid =
        (state, moves) -> {
          for (S near : free.from(state).traverse()) {
            moves(near).stream()
                .filter(move -> !move.isFree() && best.contains(move.next()))
                .forEach(move -> add(move, moves));
          }
        };
    return search(paid)
        .costs(Costs.ANY)
        .bestRoutesToAny(state -> free.from(state).costToAny(game::isGoal).answer().isPresent())
        .orElseThrow()
        .count();
  }

  private Search<S> search(Space<S> space) {
    return Search.ofObjects(space).fromAll(game.starts()).limits(limits);
  }

  /** Less any free move that changes nothing. */
  private List<Move<S>> moves(S state) {
    if (!goesPastWins && game.isGoal(state)) {
      return List.of();
    }
    List<Move<S>> moves = game.choices(state).moves();
    moves.removeIf(move -> move.isFree() && move.next().equals(state));
    for (Move<S> move : moves) {
      allCostOne &= move.costsOne();
      anySecondCost |= move.secondCost() != 0;
    }
    return moves;
  }

  private static <S> void add(Move<S> move, Moves<S> moves) {
    moves.add(0, move.next(), move.cost(), move.secondCost());
  }
}
