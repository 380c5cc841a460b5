package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.Heuristic;
import breadth.search.engine.Layers;
import breadth.search.engine.Settings;
import breadth.search.engine.Symmetry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One question about real states, answered by a search that keeps one state of each class. */
final class SymmetricSearch<S> {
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
    Outcome<Route<S>> along = routeAlong(found.value(), isGoal);
    return along instanceof Outcome.Found<Route<S>> same
            && same.value().cost() == found.value().cost()
            && same.value().secondCost() == found.value().secondCost()
        ? along
        : Search.routeOf(Layers.withRoutes(settings.asymmetric(), budget), goal, test);
  }

  /** A bound on the way to one goal says nothing of the way to its mirror image. */
  private ToIntFunction<S> leastInClass(ToIntFunction<S> bound) {
    return state ->
        symmetry.membersOf(state, "a heuristic").stream().mapToInt(bound).min().orElse(0);
  }

  private Outcome<Route<S>> routeAlong(Route<S> route, Predicate<? super S> isGoal) {
    Set<Object> classes = new HashSet<>();
    route.states().forEach(state -> classes.add(symmetry.classOf(state)));
    Predicate<S> isAlong = state -> classes.contains(symmetry.classOf(state));
    Settings<S> narrow = settings.asymmetric();
    narrow.listener = null;
    narrow.heuristic =
        new Heuristic<>(state -> isAlong.test(state) ? 0 : Search.DEAD_END, state -> 0);
    return Search.routeOf(Layers.withRoutes(narrow, budget), null, isAlong.and(isGoal));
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
