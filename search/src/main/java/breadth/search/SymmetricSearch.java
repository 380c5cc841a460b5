package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.Heuristic;
import breadth.search.engine.Layers;
import breadth.search.engine.Settings;
import breadth.search.engine.Symmetry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One question about real states, answered by a search that keeps one state of each class. */
final class SymmetricSearch<S> {
  private record Step<S>(S state, @Nullable Step<S> before) {}

  private final Settings<S> settings;
  private final Symmetry<S> symmetry;
  private final LimitsBudget budget;

  SymmetricSearch(Settings<S> settings, Symmetry<S> symmetry, LimitsBudget budget) {
    this.settings = settings.withListedStarts();
    this.symmetry = symmetry;
    this.budget = budget;
  }

  /**
   * The nearest class that holds a goal gives a cost that no route can beat. If the starts are
   * symmetric, a route to the goal itself goes through the same classes. If they are not, there may
   * be none so cheap, and only a search of every state can tell.
   */
  Outcome<Route<S>> route(@Nullable S goal, @Nullable Predicate<? super S> test) {
    Predicate<? super S> isGoal =
        goal != null
            ? state -> Objects.deepEquals(state, goal)
            : Objects.requireNonNull(test, "the goal test is null");
    Settings<S> classes = settings.copy();
    Heuristic<S> bounds = settings.heuristic;
    if (bounds != null) {
      classes.heuristic = new Heuristic<>(leastInClass(bounds::bound), state -> 0);
    }
    Predicate<S> holdsGoal =
        state -> symmetry.membersOf(state, "a goal test").stream().anyMatch(isGoal);
    Outcome<Route<S>> toClass = Search.routeOf(Layers.withRoutes(classes, budget), goal, holdsGoal);
    if (!(toClass instanceof Outcome.Found<Route<S>> found) || isGoal.test(found.value().last())) {
      return toClass;
    }
    for (Step<S> end : endsAlong(found.value().states())) {
      if (isGoal.test(end.state)) {
        Deque<S> states = new ArrayDeque<>();
        for (Step<S> step = end; step != null; step = step.before) {
          states.addFirst(step.state);
        }
        return new Outcome.Found<>(Route.through(List.copyOf(states), settings));
      }
    }
    return Search.routeOf(Layers.withRoutes(settings.asymmetric(), budget), goal, test);
  }

  /** A bound on the way to one goal says nothing of the way to its mirror image. */
  private ToIntFunction<S> leastInClass(ToIntFunction<S> bound) {
    return state ->
        symmetry.membersOf(state, "a heuristic").stream().mapToInt(bound).min().orElse(0);
  }

  /** The ends of all the routes that go through the same classes as this one, at the same costs. */
  private Collection<Step<S>> endsAlong(List<S> route) {
    Map<Object, Step<S>> reached = new LinkedHashMap<>();
    for (S start : settings.starts()) {
      if (symmetry.classOf(start).equals(symmetry.classOf(route.get(0)))) {
        reached.putIfAbsent(Symmetry.valueOf(start), new Step<>(start, null));
      }
    }
    for (int i = 1; i < route.size(); i++) {
      Route<S> taken = Route.through(route.subList(i - 1, i + 1), settings);
      Object wanted = symmetry.classOf(taken.last());
      Collection<Step<S>> steps = reached.values();
      reached = new LinkedHashMap<>();
      for (Step<S> step : steps) {
        budget.checkClock();
        for (Successor<S> move : Successor.listOf(step.state, settings)) {
          if (move.cost() == taken.cost()
              && move.secondCost() == taken.secondCost()
              && symmetry.classOf(move.state()).equals(wanted)) {
            reached.putIfAbsent(Symmetry.valueOf(move.state()), new Step<>(move.state(), step));
          }
        }
      }
    }
    return reached.values();
  }

  /** Counts every member of each class. They share a cost only if the starts are symmetric. */
  List<Layer> census() {
    Set<Object> starts = new HashSet<>();
    settings.starts().forEach(start -> starts.add(Symmetry.valueOf(start)));
    for (S start : settings.starts()) {
      if (!starts.containsAll(distinctMembers(start))) {
        throw new IllegalStateException(
            "the class of the start %s has members that are not starts, so only classCensus can count"
                .formatted(Coding.describe(start)));
      }
    }
    Settings<S> classes = settings.unguided();
    classes.listener = null;
    Layers<S> layers = Layers.withoutRoutes(classes, budget);
    List<Layer> census = new ArrayList<>();
    for (long total = 0; layers.advance(); ) {
      long size = 0;
      for (long at = layers.layerStart; at < layers.tree.size(); at++) {
        budget.checkClock();
        size += distinctMembers(layers.stateAt(at)).size();
      }
      total += size;
      census.add(new Layer(layers.cost, size, total));
      settings.report(layers.cost, size, total);
    }
    return List.copyOf(census);
  }

  private Set<Object> distinctMembers(S state) {
    Set<Object> members = new HashSet<>();
    for (S member : symmetry.membersOf(state, "a census of states, unlike classCensus,")) {
      members.add(Symmetry.valueOf(member));
    }
    return members;
  }
}
