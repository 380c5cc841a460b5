package breadth.search;

import breadth.search.engine.Coding;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds a route in a table that keeps no parents. It steps back from the end, each time to a state
 * whose cost and move add up to the cost here. Free moves can lead nowhere, so it may backtrack.
 */
final class Descent<S> {
  private final DistanceTable<S> table;
  private final Coding<S> coding;
  private final Set<Long> starts = new HashSet<>();

  Descent(DistanceTable<S> table) {
    this.table = table;
    coding = table.settings.coding.blank(1);
    table.settings.starts().forEach(start -> starts.add(coding.code(start)));
  }

  Route<S> routeTo(S end) {
    return descend(end, /* readsLayers= */ false)
        .or(() -> descend(end, /* readsLayers= */ true))
        .orElseThrow(() -> new IllegalStateException("the table was made with other rules"));
  }

  private Optional<Route<S>> descend(S end, boolean readsLayers) {
    Deque<S> route = new ArrayDeque<>(List.of(end));
    Set<Long> seen = new HashSet<>();
    while (!route.isEmpty()) {
      S state = route.getFirst();
      long code = coding.code(state);
      if (starts.contains(code)) {
        return Optional.of(Route.through(List.copyOf(route), table.settings));
      }
      seen.add(code);
      long cost = table.to(state).orElseThrow();
      Optional<S> before = firstBefore(moves(state).map(Successor::state), state, cost, seen);
      List<Layer> layers = readsLayers ? table.layers() : List.of();
      for (int i = layers.size() - 1; i >= 0 && before.isEmpty(); i--) {
        if (layers.get(i).cost() <= cost) {
          try (Stream<S> layer = table.layer(layers.get(i).cost())) {
            before = firstBefore(layer, state, cost, seen);
          }
        }
      }
      before.ifPresentOrElse(route::addFirst, route::removeFirst);
    }
    return Optional.empty();
  }

  private Optional<S> firstBefore(Stream<S> candidates, S state, long cost, Set<Long> seen) {
    return candidates
        .filter(
            before ->
                moves(before)
                        .anyMatch(
                            move ->
                                Objects.deepEquals(move.state(), state)
                                    && table.to(before).equals(OptionalLong.of(cost - move.cost())))
                    && !seen.contains(coding.code(before)))
        .findFirst();
  }

  private Stream<Successor<S>> moves(S state) {
    return Successor.listOf(state, table.settings).stream();
  }
}
