package breadth.sokoban;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.sokoban.Finding.Proved;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.BestKnown;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Solves levels from where {@code --save}'s file left off, and saves to it as they finish. */
public final class Saver {
  /** Levels that finish within this time of each other are saved together. */
  private static final long PAUSE_MILLIS = 500;

  /** A large collection is saved less often, so that saving takes at most a fifth of the time. */
  private static final int PAUSE_PER_SAVE = 4;

  /**
   * No route is ever taken out, so a search that keeps improving its own is saved only so often.
   */
  private static final long UNFINISHED_NANOS = 30_000_000_000L;

  private final SaveTarget target;
  private final Function<Throwable, String> describe;
  private final Consumer<String> warn;
  private final Map<Integer, Finding> findings = new ConcurrentHashMap<>();

  /** What each search that is under way has so far. */
  private final Map<Integer, Supplier<Finding>> running = new ConcurrentHashMap<>();

  private Map<Integer, Finding> saved = Map.of();
  private long unfinishedSavedAt = System.nanoTime();

  /** Why the last save fell short, or nothing. */
  private String trouble = "";

  private boolean isFinished;

  /**
   * Starts a thread of its own, so that saving goes on while the output is blocked.
   *
   * @param describe puts the failure of a save into words
   * @param warn tells the user why a save fell short
   */
  public Saver(SaveTarget target, Function<Throwable, String> describe, Consumer<String> warn) {
    this.target = target;
    this.describe = describe;
    this.warn = warn;
    Thread thread = new Thread(this::keepSaving, "breadth-saver");
    thread.setDaemon(true);
    thread.start();
  }

  /** Any thread may call it. */
  public Outcome<Solution> solve(int number, Game<?, ?> game, Limits limits, Incumbent incumbent) {
    Warehouse level = (Warehouse) game.board();
    target.rules.offer(level, target.routes(number), incumbent);
    target.rules.offer(level, level.saved(), incumbent);
    running.put(number, () -> soFar(game, incumbent, incumbent.lowerBound()));
    Outcome<Solution> outcome =
        switch (target.proved(number, incumbent.best().map(Incumbent.Best::route))) {
          case BEST -> new Outcome.Found<>(BestKnown.in(game, incumbent).orElseThrow());
          case IMPOSSIBLE -> new Outcome.Unreachable<>();
          case FIRST_COST -> {
            incumbent.prove(incumbent.best().orElseThrow().cost());
            yield Solver.solve(game, limits, incumbent);
          }
          case NOTHING -> Solver.solve(game, limits, incumbent);
        };
    Finding finding = finding(game, outcome, incumbent);
    findings.compute(
        number,
        (same, earlier) -> {
          running.remove(same);
          return finding;
        });
    return outcome;
  }

  private static Finding finding(Game<?, ?> game, Outcome<Solution> outcome, Incumbent incumbent) {
    if (outcome instanceof Outcome.Stopped<?> stop) {
      return soFar(game, incumbent, stop.lowerBound());
    }
    Optional<RouteSolution<?, ?>> best = outcome.answer().map(found -> (RouteSolution<?, ?>) found);
    best.ifPresent(RouteSolution::play);
    return new Finding(
        best.map(RouteSolution::route), best.isPresent() ? Proved.BEST : Proved.IMPOSSIBLE);
  }

  private static <B, S> Finding soFar(Game<B, S> game, Incumbent incumbent, long lowerBound) {
    Optional<RouteSolution<B, S>> best = BestKnown.in(game, incumbent);
    boolean meetsBound = best.isPresent() && best.get().score().cost() == lowerBound;
    return new Finding(
        best.map(RouteSolution::route), meetsBound ? Proved.FIRST_COST : Proved.NOTHING);
  }

  private synchronized void keepSaving() {
    try {
      long pause = PAUSE_MILLIS;
      while (!isFinished) {
        wait(pause);
        long start = System.nanoTime();
        if (!isFinished) {
          save(start - unfinishedSavedAt > UNFINISHED_NANOS);
        }
        long took = Duration.ofNanos(System.nanoTime() - start).toMillis();
        pause = Math.max(PAUSE_MILLIS, PAUSE_PER_SAVE * took);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Saves for the last time, and tells whether everything is in the file. */
  public synchronized boolean finish() {
    if (!isFinished) {
      isFinished = true;
      // Somebody may have saved an older copy over ours since.
      saved = Map.of();
      save(true);
      notifyAll();
    }
    return trouble.isEmpty();
  }

  /**
   * A failure is told once, and the run goes on: its answers are printed, and a later save may
   * work.
   */
  private void save(boolean withUnfinished) {
    String before = trouble;
    try {
      if (withUnfinished) {
        unfinishedSavedAt = System.nanoTime();
        for (int number : running.keySet()) {
          findings.compute(
              number,
              (same, known) -> {
                Supplier<Finding> search = running.get(same);
                return search == null ? known : search.get();
              });
        }
      }
      Map<Integer, Finding> all = Map.copyOf(findings);
      Map<Integer, Finding> unsaved = new HashMap<>(all);
      unsaved.entrySet().removeAll(saved.entrySet());
      if (unsaved.isEmpty()) {
        return;
      }
      Set<Integer> gone = target.save(unsaved);
      saved = all;
      trouble =
          gone.isEmpty()
              ? ""
              : Words.printable(
                  "breadth: %s has changed, and no longer has level %s, so that is not saved"
                      .formatted(
                          target.path(),
                          gone.stream().map(String::valueOf).collect(Collectors.joining(" or "))));
    } catch (RuntimeException | OutOfMemoryError thrown) {
      trouble = describe.apply(thrown);
    }
    if (!trouble.isEmpty() && (isFinished || !trouble.equals(before))) {
      warn.accept(trouble);
    }
  }
}
