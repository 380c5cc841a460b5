package breadth.search;

import breadth.search.engine.Settings;
import breadth.search.engine.Workers;
import breadth.search.table.LongList;
import java.util.List;
import java.util.function.Function;

/**
 * One question to a {@link Search}, for an engine that keeps the layers itself, such as on disk. It
 * gives the search's rules and settings, and holds the engine to its limits. It is for Breadth's
 * own modules, and may change.
 *
 * @param <S> the type of a state
 */
public final class PackedSearch<S> {
  private final Settings<S> settings;
  private final PackedSpace<S> space;
  private final LimitsBudget budget;
  private final long maxBytes;

  private PackedSearch(Search<S> search, boolean seeksGoal) {
    search.settings.requirePlain("a search outside memory");
    search.settings.requireNoKey("a search outside memory");
    settings = seeksGoal ? search.settings.unbounded() : search.settings;
    space = PackedSpace.of(settings.coding);
    budget = seeksGoal ? search.budgetForGoal() : new LimitsBudget(search.limits);
    maxBytes = search.limits.bytes;
  }

  /**
   * {@return the engine's answer, or the stop if it met a limit}
   *
   * @param <S> the type of a state
   * @param <T> the type of the answer
   * @param search a search of longs, indices or keys, whose moves all cost 1
   * @param seeksGoal whether the edge of {@link Search#within} is a limit, and not the end
   * @param engine answers the question
   */
  public static <S, T> Outcome<T> ask(
      Search<S> search, boolean seeksGoal, Function<PackedSearch<S>, Outcome<T>> engine) {
    PackedSearch<S> packed = new PackedSearch<>(search, seeksGoal);
    try {
      return engine.apply(packed);
    } catch (StoppedException | OutOfMemoryError e) {
      return packed.budget.outcomeOf(e);
    }
  }

  /** {@return the rules} */
  public PackedSpace<S> space() {
    return space;
  }

  /** {@return the keys of the starts that are not blocked, end to end} */
  public long[] starts() {
    LongList keys = new LongList();
    for (S start : settings.starts()) {
      long[] key = space.pack(start);
      if (settings.coding.allows(start)) {
        for (long word : key) {
          keys.add(word);
        }
      }
    }
    return keys.toArray();
  }

  /** {@return the depth of the last layer wanted, or {@link Long#MAX_VALUE} for them all} */
  public long within() {
    return settings.within;
  }

  /** {@return how many threads may call the space} */
  public int threads() {
    return settings.threads;
  }

  /** {@return the allowance of memory, or {@link Long#MAX_VALUE} if there is none} */
  public long maxBytes() {
    return maxBytes;
  }

  /**
   * Notes that every shallower layer is done, and stops at the limit on cost.
   *
   * @param depth the layer that is to be found next
   */
  public void beginLayer(long depth) {
    budget.beginLayer(depth);
  }

  /**
   * Stops at the limit on states, or else tells the search's listener.
   *
   * @param layer the layer that was found
   */
  public void endLayer(Layer layer) {
    budget.checkStates(layer.total());
    settings.report(layer.cost(), layer.size(), layer.total());
  }

  /** Stops if the time is up or the search is cancelled. Any thread may call it. */
  public void checkClock() {
    budget.checkClock();
  }

  /**
   * {@return what to throw to stop the search}
   *
   * @param limit why
   */
  public StoppedException stop(Limit limit) {
    return budget.stop(limit);
  }

  /**
   * Runs a job on several threads, the caller's among them, and then rethrows any failure.
   *
   * @param threads how many
   * @param job runs once on each
   */
  public void inParallel(int threads, Runnable job) {
    try (Workers workers = new Workers(threads, budget)) {
      workers.run(worker -> job.run());
    }
  }

  /**
   * {@return the route through some states}
   *
   * @param states a start, and then each a move from the one before
   */
  public Route<S> routeThrough(List<S> states) {
    return Route.through(states, settings);
  }
}
