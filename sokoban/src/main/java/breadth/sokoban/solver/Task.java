package breadth.sokoban.solver;

/** Work on a level that can be done a little at a time, in turns with other work. */
interface Task {
  /**
   * Does about so many units of work, as {@link WorkMeter} counts them. False if it has finished.
   */
  boolean advance(int work);

  /** The memory that it holds, or is about to. */
  long bytes();
}
