package breadth.sokoban.solver;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;

/** Solves one level: finds a route, improves it, and proves that none is better. */
public final class LevelSolver {
  private final DirectedLevel level;
  private final Measure measure;
  private final Limits limits;

  /**
   * The boxes are in rising order, and no more than the goals. The limits' clock should be running.
   */
  public LevelSolver(Floor floor, int[] boxes, int player, Measure measure, Limits limits) {
    level = new DirectedLevel(floor, boxes, player);
    this.measure = measure;
    this.limits = limits;
  }

  /**
   * A best route in LURD: walks in lower case, pushes in capitals. It starts from the incumbent's
   * route, if there is one, and keeps the incumbent up to date as it goes.
   */
  public Outcome<String> solve(Incumbent incumbent) {
    if (level.floor.areGoals(level.boxes)) {
      incumbent.offer("", 0, 0);
      return new Outcome.Found<>("");
    }
    BestRoute best = new BestRoute(level, measure, incumbent);
    boolean isProved = false;
    Limit limit = Limit.MEMORY;
    try {
      Portfolio portfolio = new Portfolio(level, measure, incumbent, best, new WorkMeter(limits));
      isProved = portfolio.prove();
      portfolio.shortenWalks();
    } catch (StoppedException e) {
      limit = e.limit();
    } catch (OutOfMemoryError e) {
      limit = Limit.MEMORY;
    }
    if (!isProved) {
      return new Outcome.Stopped<>(limit, incumbent.lowerBound());
    }
    return best.exists() ? new Outcome.Found<>(best.route()) : new Outcome.Unreachable<>();
  }
}
