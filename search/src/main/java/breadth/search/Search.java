package breadth.search;

import breadth.search.engine.BidirectionalSearch;
import breadth.search.engine.Coding;
import breadth.search.engine.Heuristic;
import breadth.search.engine.IterativeDeepening;
import breadth.search.engine.Layers;
import breadth.search.engine.LongCoding;
import breadth.search.engine.NumberedCoding;
import breadth.search.engine.Settings;
import breadth.search.engine.Symmetry;
import breadth.search.engine.TightMoves;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An exact shortest-path search of a state space: breadth-first, 0-1, Dijkstra's, A*, IDA* or
 * bidirectional. Choose how states are held, say where to start, then ask:
 *
 * <pre>{@code
 * Space<Integer> rules = (n, moves) -> {
 *   moves.add(n + 1);
 *   moves.add(n * 2);
 * };
 * Route<Integer> route = Search.ofObjects(rules).from(1).routeTo(100).orElseThrow();
 * }</pre>
 *
 * <p>A search is immutable: each setting returns a new one, and each question runs afresh. An
 * exception from the user's code reaches the caller as it is. Among equally good routes the same
 * one is chosen on every run, with any number of threads; when all moves cost 1 and there is no
 * heuristic, it is the {@linkplain BestRoutes#first first in dictionary order}.
 *
 * @param <S> the type of a state
 */
public final class Search<S> {
  /** The lower bound of a state from which no goal can be reached. */
  public static final int DEAD_END = Heuristic.DEAD_END;

  private static final int MOST_THREADS = 256;

  final Settings<S> settings;
  final Limits limits;

  // Each question catches its own stop. A shared helper would need a lambda, and linking the first
  // lambda takes a new JVM longer than a small search does.
  private Search(Settings<S> settings, Limits limits) {
    this.settings = settings;
    this.limits = limits;
  }

  /**
   * {@return a search of objects: the easy start} Once there are a thousand, records, strings,
   * lists, numbers and enums are packed into longs, and the space gets equal copies of them. A
   * state that holds an array, is equal only to itself though made afresh, or is seen to change, is
   * an {@link IllegalArgumentException}.
   *
   * <pre>{@code
   * record Cell(int row, int column) {}
   * Search<Cell> search = Search.ofObjects((at, moves) -> {
   *   moves.add(new Cell(at.row() + 1, at.column()));
   *   moves.add(new Cell(at.row(), at.column() + 1));
   * });
   * }</pre>
   *
   * @param <S> a type with {@code equals} and {@code hashCode}, whose instances do not change
   * @param space the rules
   */
  public static <S> Search<S> ofObjects(Space<S> space) {
    return of(new NumberedCoding<>(new Moves.Adapter<>(space), NumberedCoding.OBJECTS, 1));
  }

  /**
   * {@return a search of states packed into any {@code long}, at up to 28 bytes each} A small
   * search may spend up to 32 MB on speed.
   *
   * <pre>{@code
   * Search<Long> search = Search.ofLongs((bits, moves) -> {
   *   moves.add(bits << 1);
   *   moves.add(bits ^ 1);
   * });
   * }</pre>
   *
   * @param space the rules
   */
  public static Search<Long> ofLongs(LongSpace space) {
    return of(new LongCoding(new LongMoves.Adapter(space), LongCoding.UNBOUNDED, null));
  }

  /**
   * {@return a search of numbered states, which are marked in an array instead of hashed}
   *
   * <pre>{@code
   * Search<Long> clock = Search.ofIndices(12, (hour, moves) -> moves.add((hour + 5) % 12));
   * }</pre>
   *
   * @param size every state is at least 0 and below this. Beyond 2<sup>35</sup> the states can be
   *     searched only on disk
   * @param space the rules
   */
  public static Search<Long> ofIndices(long size, LongSpace space) {
    if (size < 0) {
      throw new IllegalArgumentException("a size cannot be negative, found " + size);
    }
    return of(new LongCoding(new LongMoves.Adapter(space), size, null));
  }

  /**
   * {@return a search of numbered states, some of which cannot be entered} This is the fastest way
   * to search a grid: the space lists every neighbour, and walls count as visited from the start.
   *
   * <pre>{@code
   * byte[] walls = {1, 0, 0, 0, 1};
   * Search<Long> corridor = Search.ofIndices(walls, (cell, moves) -> {
   *   moves.add(cell - 1);
   *   moves.add(cell + 1);
   * });
   * }</pre>
   *
   * @param blocked for each state, nonzero if it cannot be entered; the search does not change it
   * @param space the rules
   */
  public static Search<Long> ofIndices(byte[] blocked, LongSpace space) {
    return of(new LongCoding(new LongMoves.Adapter(space), blocked.length, blocked));
  }

  /**
   * {@return a search of keys wider than 64 bits, which are stored and compared in full} The space
   * gets a copy of each key, and what it adds is copied, so it may change one array and add it
   * again and again.
   *
   * <pre>{@code
   * Search<long[]> search = Search.ofKeys(2, (key, moves) -> {
   *   moves.add(new long[] {key[1], key[0] + key[1]});
   * });
   * }</pre>
   *
   * @param words the length of every key
   * @param space the rules
   */
  public static Search<long[]> ofKeys(int words, Space<long[]> space) {
    checkWords(words);
    return of(new NumberedCoding<>(new Moves.Adapter<>(space), words, 1));
  }

  static void checkWords(int words) {
    if (words < 1) {
      throw new IllegalArgumentException("a key needs at least one word, found " + words);
    }
  }

  private static <S> Search<S> of(Coding<S> coding) {
    return new Search<>(new Settings<>(coding), Limits.defaults());
  }

  /**
   * {@return this search, from one start}
   *
   * @param start where routes begin
   */
  public Search<S> from(S start) {
    return fromAll(List.of(Coding.requireState(start)));
  }

  /**
   * {@return this search, from whichever of many starts is nearest}
   *
   * @param starts where routes may begin; read anew for each question
   */
  public Search<S> fromAll(Iterable<? extends S> starts) {
    Settings<S> changed = settings.copy();
    changed.starts = starts;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, for moves that do not all cost 1: 0-1 search, or Dijkstra's algorithm}
   *
   * @param costs what a move may cost
   */
  public Search<S> costs(Costs costs) {
    Settings<S> changed = settings.copy();
    changed.costs = costs.range;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, trying first the states that look nearest to a goal} This is A*, and the
   * bound is its heuristic. Only searches for a goal, and frontiers, use it.
   *
   * <p>The bound must be <em>admissible</em>: never negative, and never more than the least cost to
   * a goal. By calling this method you promise that it is. A search that sees the promise broken
   * throws {@link IllegalArgumentException}. If the bound can fall along a move by more than the
   * move costs, a state may be settled again at a lower cost, and a frontier shows it again.
   *
   * <pre>{@code
   * search.guidedBy(at -> Math.abs(9 - at.row()) + Math.abs(9 - at.column()))
   *     .routeTo(new Cell(9, 9));
   * }</pre>
   *
   * @param lowerBound at most the cost from a state to a goal, or {@link #DEAD_END}
   */
  public Search<S> guidedBy(ToIntFunction<? super S> lowerBound) {
    return guidedBy(lowerBound, state -> 0);
  }

  /**
   * {@return this search, guided on both costs}
   *
   * @param lowerBound as for {@link #guidedBy(ToIntFunction)}
   * @param secondBound at most the second cost of a best route from a state to a goal. It may be
   *     more where the first bound is below the true cost
   */
  public Search<S> guidedBy(
      ToIntFunction<? super S> lowerBound, ToIntFunction<? super S> secondBound) {
    Settings<S> changed = settings.copy();
    changed.heuristic = new Heuristic<>(lowerBound, secondBound);
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, seeking goals by IDA*} It keeps only the route that it is trying, so it
   * needs almost no memory. But it visits a state once for every way to it, so it needs a good
   * {@linkplain #guidedBy heuristic}. Of the best routes it gives the first in dictionary order.
   *
   * <p>Only {@link #routeTo}, {@link #routeToAny}, {@link #costTo} and {@link #costToAny} change.
   * Each pass is reported as a {@link Layer}, and every visit counts toward {@link
   * Limits#maxStates}. A goal is unreachable only once every route without a loop has been tried.
   *
   * <pre>{@code
   * search.guidedBy(bound).iterativeDeepening().parallel().routeTo(solved);
   * }</pre>
   */
  public Search<S> iterativeDeepening() {
    Settings<S> changed = settings.copy();
    changed.deepens = true;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, keeping one state of each class} A <em>class</em> is a set of states that
   * play alike, such as a position and its mirror image. A route still takes real moves from a real
   * start to the goal itself. If that needs a state that was left out, the search runs again.
   *
   * <p>Frontiers, {@link #traverse} and {@link #farthest} give one state of each class. Questions
   * that {@link #visitedBy} refuses are refused too. The first 10,000 states that the search meets
   * are checked, and then a sample: a form that is not a symmetry is an {@link
   * IllegalArgumentException}.
   *
   * <pre>{@code
   * line.symmetric(n -> Math.abs(n)).from(0).routeTo(-7);
   * }</pre>
   *
   * @param canonical gives the same member of a class for each of its states
   */
  public Search<S> symmetric(UnaryOperator<S> canonical) {
    return keyedBy(canonical, new Symmetry<>(canonical, null));
  }

  /**
   * {@return this search, keeping one state of each class, whose other members it can list} A goal
   * test, a heuristic and {@link #census} need this form.
   *
   * <pre>{@code
   * line.symmetric(n -> Math.abs(n), n -> List.of(n, -n)).from(0).within(9).census();
   * }</pre>
   *
   * @param canonical as for {@link #symmetric(UnaryOperator)}
   * @param members lists every state of a state's class, perhaps with repeats
   */
  public Search<S> symmetric(
      UnaryOperator<S> canonical, Function<? super S, ? extends Collection<S>> members) {
    return keyedBy(canonical, new Symmetry<>(canonical, Objects.requireNonNull(members)));
  }

  /**
   * {@return this search, taking states with equal keys for one} The first of them to be settled
   * stands for them all, and the others are dropped. By calling this method you promise that the
   * cheapest to reach is never worse than the others. A route still goes through real states.
   *
   * <p>A question that needs every state throws {@link IllegalStateException}: {@link #distances},
   * {@link #bestRoutesToAny}, {@link #reversibleCensus} and {@link #meet}. With a heuristic, states
   * are one only if their bounds are equal too.
   *
   * <pre>{@code
   * record Run(Cell at, int time) {}
   * search.visitedBy(Run::at).routeToAny(run -> run.at().equals(exit));
   * }</pre>
   *
   * @param key what to remember of a state: a value such as {@link #ofObjects} takes
   */
  public Search<S> visitedBy(Function<? super S, ?> key) {
    return keyedBy(key, null);
  }

  private Search<S> keyedBy(Function<? super S, ?> key, @Nullable Symmetry<S> symmetry) {
    if (settings.key != null && (settings.symmetry == null) != (symmetry == null)) {
      throw new IllegalStateException("a search cannot have both visitedBy and symmetric");
    }
    Settings<S> changed = settings.copy();
    changed.key = Objects.requireNonNull(key);
    changed.symmetry = symmetry;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, of only the states up to a cost} For {@link #distances}, {@link #census},
   * {@link #farthest}, frontiers and traversals, what lies within is the answer. A goal that lies
   * beyond is not ruled out, so a search for it is {@linkplain Limit#COST stopped}.
   *
   * @param cost the cost of the last {@link Layer} to settle
   */
  public Search<S> within(long cost) {
    if (cost < 0) {
      throw new IllegalArgumentException("a cost cannot be negative, found " + cost);
    }
    Settings<S> changed = settings.copy();
    changed.within = cost;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, under limits}
   *
   * @param limits when to give up
   */
  public Search<S> limits(Limits limits) {
    return new Search<>(settings, limits);
  }

  /** {@return this search, on {@linkplain #threads as many threads} as there are cores} */
  public Search<S> parallel() {
    return threads(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  /**
   * {@return this search, with its large layers shared among threads} The result is the same. The
   * space is then called from several threads at once, which is why the default is one. Searches
   * with {@link Costs#ANY} or a heuristic settle one state at a time, and use one thread, except in
   * {@link #iterativeDeepening}.
   *
   * @param threads how many, from 1 to 256
   */
  public Search<S> threads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException("threads must be from 1 to 256, found " + threads);
    }
    Settings<S> changed = settings.copy();
    changed.threads = threads;
    return new Search<>(changed, limits);
  }

  /**
   * {@return this search, reporting its progress}
   *
   * @param listener told of each layer once it is settled, on the caller's thread. The layer that
   *     holds the goal is reported only as far as it was settled
   */
  public Search<S> onLayer(Consumer<? super Layer> listener) {
    Settings<S> changed = settings.copy();
    changed.listener =
        new Settings.Listener() {
          @Override
          public void settled(long cost, long size, long total) {
            listener.accept(new Layer(cost, size, total));
          }
        };
    return new Search<>(changed, limits);
  }

  /**
   * {@return the moves from a state, in the space's order, less any into a blocked state} It needs
   * no start, so it serves to test rules or to replay a route. {@link SuccessorBuffer} lists them
   * in bulk.
   *
   * @param state any state
   */
  public List<Successor<S>> successors(S state) {
    return Successor.listOf(state, settings);
  }

  /**
   * {@return a best route to a state}
   *
   * @param goal where to end
   */
  public Outcome<Route<S>> routeTo(S goal) {
    return route(Coding.requireState(goal), null);
  }

  /**
   * {@return a best route to the nearest state that passes a test}
   *
   * @param isGoal whether a state is a goal
   */
  public Outcome<Route<S>> routeToAny(Predicate<? super S> isGoal) {
    return route(null, isGoal);
  }

  /**
   * {@return the least cost of a state, which takes less time and memory than its route}
   *
   * @param goal where to end
   */
  public Outcome<Long> costTo(S goal) {
    return cost(Coding.requireState(goal), null);
  }

  /**
   * {@return the least cost of any state that passes a test}
   *
   * @param isGoal whether a state is a goal
   */
  public Outcome<Long> costToAny(Predicate<? super S> isGoal) {
    return cost(null, isGoal);
  }

  /**
   * {@return every best route to the states that pass a test, to count or list them}
   *
   * @param isGoal whether a state is a goal
   */
  public Outcome<BestRoutes<S>> bestRoutesToAny(Predicate<? super S> isGoal) {
    settings.requireNoKey("finding all best routes");
    Settings<S> listed = settings.unbounded().withListedStarts();
    LimitsBudget budget = budgetForGoal();
    try {
      return bestRoutes(Layers.withRoutes(listed, budget), isGoal);
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /**
   * {@return a best route, found by bidirectional search and then checked} All moves must cost 1.
   * This search's limits hold for both sides together.
   *
   * <p>A backward space that leaves out a move could hide a shorter route. To rule that out, the
   * forward side goes on alone, which takes nearly as long as {@link #routeTo}. Use this method to
   * test a backward space, and {@link #meetUnchecked} for speed.
   *
   * <pre>{@code
   * Route<Long> route = search.from(start).meet(search.from(goal)).orElseThrow();
   * }</pre>
   *
   * @param backward a search from the goals whose space lists the moves <em>into</em> each state.
   *     Where every move can be undone, that is this search {@linkplain #from from} the goal
   * @throws IllegalStateException if the backward space hid a shorter route, or if the check would
   *     take over four million states and over eight times those of both sides
   */
  public Outcome<Route<S>> meet(Search<S> backward) {
    return meet(backward, /* checked= */ true);
  }

  /**
   * {@return a best route, found by bidirectional search} Each side goes about half the way, which
   * is far fewer states when each has many moves. By calling this method you promise that the
   * backward space lists every move into each state.
   *
   * <pre>{@code
   * Route<Long> route = cube.from(scrambled).meetUnchecked(cube.from(solved)).orElseThrow();
   * }</pre>
   *
   * @param backward as for {@link #meet(Search)}
   */
  public Outcome<Route<S>> meetUnchecked(Search<S> backward) {
    return meet(backward, /* checked= */ false);
  }

  /** {@return the least cost of every reachable state; never {@link Outcome.Unreachable}} */
  public Outcome<Distances<S>> distances() {
    settings.requireNoKey("a table of distances");
    LimitsBudget budget = new LimitsBudget(limits);
    try {
      return new Outcome.Found<>(
          new Distances<>(Layers.withRoutes(settings.unguided(), budget).finish()));
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /**
   * {@return how many states lie at each cost; never {@link Outcome.Unreachable}} It keeps no
   * routes, and for indices whose moves all cost 1 it needs only two bits a state.
   *
   * <pre>{@code
   * for (Layer layer : search.census().orElseThrow()) {
   *   System.out.println(layer.cost() + " " + layer.size());
   * }
   * }</pre>
   */
  public Outcome<List<Layer>> census() {
    if (settings.symmetry == null) {
      return classCensus();
    }
    LimitsBudget budget = new LimitsBudget(limits);
    try {
      return new Outcome.Found<>(
          new SymmetricSearch<>(settings, settings.symmetry, budget).census());
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /**
   * {@return how many classes of a {@link #symmetric} search lie at each cost} A {@link #census}
   * counts their members. Without a symmetry, the two are the same.
   */
  public Outcome<List<Layer>> classCensus() {
    LimitsBudget budget = new LimitsBudget(limits);
    try {
      return new Outcome.Found<>(new LayerLog<>(settings).census(budget));
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /**
   * {@return a {@link #census} that keeps only the last three layers} Every move must cost 1 and
   * have a move that undoes it; one that has none is an {@link IllegalStateException}. Indices get
   * a plain census, which is as small.
   */
  public Outcome<List<Layer>> reversibleCensus() {
    settings.requirePlain("a reversible census");
    settings.requireNoKey("a reversible census");
    LimitsBudget budget = new LimitsBudget(limits);
    try {
      return new Outcome.Found<>(new LayerLog<>(settings).reversibleCensus(budget));
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /**
   * {@return the states farthest from the start: the last layer of a {@link #census}} They are in
   * order of settling, except that indices whose moves all cost 1 are in ascending order, and take
   * three bits a state. It is never {@link Outcome.Unreachable}.
   */
  public Outcome<Farthest<S>> farthest() {
    LimitsBudget budget = new LimitsBudget(limits);
    try {
      return new Outcome.Found<>(new LayerLog<>(settings).farthest(budget));
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  /** {@return this search, to be advanced a layer at a time} */
  public Frontier<S> frontier() {
    return new Frontier<>(settings, limits, /* keepsRoutes= */ true);
  }

  /** {@return a {@link #frontier} that keeps no routes, and so needs less time and memory} */
  public Frontier<S> leanFrontier() {
    return new Frontier<>(settings, limits, /* keepsRoutes= */ false);
  }

  /**
   * {@return the reachable states, cheapest first} Each layer is settled only when an iterator gets
   * to it, so the space may be endless. At a limit the iterator throws {@link StoppedException}.
   *
   * <pre>{@code
   * for (Long state : search.within(3).traverse()) {
   *   System.out.println(state);
   * }
   * }</pre>
   */
  public Iterable<S> traverse() {
    return () -> new Search<>(settings.unguided(), limits).leanFrontier().iterator();
  }

  /** A goal may lie beyond {@link #within}, so for a search with a goal that is a limit. */
  LimitsBudget budgetForGoal() {
    return new LimitsBudget(limits.maxCost(Math.min(limits.cost, settings.within)));
  }

  private Outcome<Route<S>> route(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    LimitsBudget budget = budgetForGoal();
    try {
      if (settings.deepens) {
        List<S> states =
            new IterativeDeepening<>(settings.asymmetric(), budget, goal, isGoal).seek();
        return states != null
            ? new Outcome.Found<>(Route.through(states, settings))
            : new Outcome.Unreachable<>();
      }
      if (settings.symmetry != null) {
        return new SymmetricSearch<>(settings.unbounded(), settings.symmetry, budget)
            .route(goal, isGoal);
      }
      return routeOf(Layers.withRoutes(settings.unbounded(), budget), goal, isGoal);
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  private Outcome<Long> cost(@Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    if (settings.deepens || settings.symmetry != null) {
      return route(goal, isGoal).map(Route::cost);
    }
    LimitsBudget budget = budgetForGoal();
    try {
      return costOf(Layers.withoutRoutes(settings.unbounded(), budget), goal, isGoal);
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  private Outcome<Route<S>> meet(Search<S> backward, boolean checked) {
    settings.requirePlain("a bidirectional search");
    backward.settings.requirePlain("a bidirectional search");
    settings.requireNoKey("a bidirectional search");
    backward.settings.requireNoKey("a bidirectional search");
    LimitsBudget budget = budgetForGoal();
    try {
      return meetingOf(
          Layers.withRoutes(settings.unbounded(), budget),
          Layers.withRoutes(backward.settings.unbounded(), budget),
          checked);
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  // Only the methods below hold the layers, so a full heap is free again when it is caught above.

  static <S> Outcome<Route<S>> routeOf(
      Layers<S> layers, @Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    return layers.seek(goal, isGoal)
        ? new Outcome.Found<>(Route.through(layers.pathToGoal(), layers.coding))
        : new Outcome.Unreachable<>();
  }

  private static <S> Outcome<Long> costOf(
      Layers<S> layers, @Nullable S goal, @Nullable Predicate<? super S> isGoal) {
    return layers.seek(goal, isGoal)
        ? new Outcome.Found<>(layers.cost)
        : new Outcome.Unreachable<>();
  }

  private static <S> Outcome<BestRoutes<S>> bestRoutes(
      Layers<S> layers, Predicate<? super S> isGoal) {
    TightMoves tight = TightMoves.toGoals(layers, isGoal);
    return tight != null
        ? new Outcome.Found<>(new BestRoutes<>(layers, tight))
        : new Outcome.Unreachable<>();
  }

  private static <S> Outcome<Route<S>> meetingOf(
      Layers<S> forward, Layers<S> backward, boolean checked) {
    long[] path = new BidirectionalSearch<>(forward, backward, checked).meet();
    return path != null
        ? new Outcome.Found<>(Route.through(path, forward.coding))
        : new Outcome.Unreachable<>();
  }
}
