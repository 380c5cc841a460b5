package breadth.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Breadth-first search, written as plainly as possible. Read this first: the engine is the same
 * loop made fast, and the property tests require it to return the very same route.
 *
 * <p>The queue holds states in order of their distance from the starts, so the first goal to leave
 * it is a nearest one. Time is proportional to the number of moves listed.
 */
final class ReferenceSearch {
  private ReferenceSearch() {}

  /** The states of a shortest route from a start to a goal, or empty if there is none. */
  static <S> Optional<List<S>> route(
      List<S> starts, Function<S, List<S>> successors, Predicate<S> isGoal) {
    Queue<S> queue = new ArrayDeque<>();
    // Each visited state, and the state that it was first reached from. A start is its own parent.
    Map<S, S> parents = new HashMap<>();
    for (S start : starts) {
      if (parents.putIfAbsent(start, start) == null) {
        queue.add(start);
      }
    }
    while (!queue.isEmpty()) {
      S state = queue.remove();
      if (isGoal.test(state)) {
        return Optional.of(routeTo(state, parents));
      }
      for (S next : successors.apply(state)) {
        if (parents.putIfAbsent(next, state) == null) {
          queue.add(next);
        }
      }
    }
    return Optional.empty();
  }

  private static <S> List<S> routeTo(S goal, Map<S, S> parents) {
    List<S> route = new ArrayList<>(List.of(goal));
    for (S state = goal; !parents.get(state).equals(state); state = parents.get(state)) {
      route.add(parents.get(state));
    }
    Collections.reverse(route);
    return route;
  }
}
