package breadth.search.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * IDA*: depth-first passes, each of which cuts off a route when its cost plus its bound goes over a
 * threshold. The next threshold is the least total that was cut off, so the first goal is a best
 * one. A pass that cuts off nothing has tried every route, which proves that there is no goal.
 */
public final class IterativeDeepening<S> {
  /** A smaller pass is over before another thread could help. */
  private static final long LEAST_STATES_FOR_THREADS = 1000;

  private static final long TASKS_PER_THREAD = 1024;

  final Settings<S> settings;
  final Budget budget;
  final @Nullable S goal;
  final @Nullable Predicate<? super S> isGoal;
  final List<S> starts = new ArrayList<>();

  /** Seeks the goal, or else a state that passes the test. */
  public IterativeDeepening(
      Settings<S> settings,
      Budget budget,
      @Nullable S goal,
      @Nullable Predicate<? super S> isGoal) {
    this.settings = settings;
    this.budget = budget;
    this.goal = goal;
    this.isGoal = goal == null ? Objects.requireNonNull(isGoal, "the goal test is null") : null;
    // The passes keep no table, so one is made here, for its checks that states are values.
    Coding<S> coding = settings.coding.blank(1);
    for (S start : settings.starts()) {
      long code = coding.code(start);
      if (coding.isOpen(code)) {
        starts.add(start);
        MoveBuffer.withDetails().list(coding.space(), code);
      }
    }
    if (goal != null) {
      coding.code(goal);
      if (settings.heuristic != null) {
        settings.heuristic.checkGoal(goal);
      }
    }
  }

  /** The states of the best route that is first in dictionary order, or null if there is none. */
  public @Nullable List<S> seek() {
    // No start is within the first threshold, so that pass only finds the least of their bounds.
    Pass<S> pass = new Pass<>(new Total(-1, 0), 0, budget.mostStates());
    long visited = 0;
    try (Workers workers = new Workers(settings.threads, budget)) {
      while (true) {
        run(pass, workers);
        long size = pass.visited();
        visited += size;
        budget.checkStates(visited);
        if (pass.overestimate != null) {
          throw pass.overestimate;
        }
        if (size > 0) {
          settings.report(pass.threshold.cost(), size, visited);
        }
        if (pass.route != null || pass.next.equals(Total.NONE)) {
          return pass.route;
        }
        budget.beginLayer(pass.next.cost());
        boolean shares = settings.threads > 1 && size >= LEAST_STATES_FOR_THREADS;
        long tasks = Math.min(size / 16, TASKS_PER_THREAD * settings.threads);
        int depth = shares ? pass.depthHolding(tasks) : 0;
        pass = new Pass<>(pass.next, depth, budget.mostStates() - visited);
      }
    }
  }

  private void run(Pass<S> pass, Workers workers) {
    budget.checkClock();
    if (pass.sharedDepth == 0) {
      new DepthFirstWalk<>(this, pass).run();
    } else {
      workers.run(worker -> new DepthFirstWalk<>(this, pass).run());
    }
  }
}
