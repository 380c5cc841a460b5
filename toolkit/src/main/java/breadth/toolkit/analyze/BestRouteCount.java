package breadth.toolkit.analyze;

import breadth.search.BestRoutes;
import breadth.search.Costs;
import breadth.search.Limits;
import breadth.search.Search;
import breadth.search.Space;
import breadth.toolkit.play.Move;
import breadth.toolkit.rules.Game;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Where loops of free moves make best routes endless, those that differ only in such are one. */
record BestRouteCount<S>(Game<?, S> game, Limits limits) {
  BigInteger of(BestRoutes<S> best) {
    return best.isEndless() ? byPaidMoves(new HashSet<>(best.states())) : best.count();
  }

  /** Here a move is any number of free moves and then a paid one, among the best routes' states. */
  private BigInteger byPaidMoves(Set<S> best) {
    Search<S> free =
        search(
            (state, moves) ->
                moves(state, best).filter(Move::isFree).forEach(move -> moves.add(move.next())));
    Space<S> paid =
        (state, moves) -> {
          for (S near : free.from(state).traverse()) {
            moves(near, best)
                .filter(move -> !move.isFree())
                .forEach(move -> moves.add(0, move.next(), move.cost(), move.secondCost()));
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

  private Stream<Move<S>> moves(S state, Set<S> best) {
    return game.isGoal(state)
        ? Stream.empty()
        : game.choices(state).moves().stream().filter(move -> best.contains(move.next()));
  }
}
