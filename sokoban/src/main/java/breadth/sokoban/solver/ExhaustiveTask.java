package breadth.sokoban.solver;

/**
 * A task that misses no route. Once it has finished, no route is better by its measure than the
 * best one; and if there is none, the level is impossible.
 */
interface ExhaustiveTask extends Task {
  Measure measure();

  /** No route's first cost is below this. */
  long lowerBound();
}
