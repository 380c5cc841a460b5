package breadth.sokoban.solver;

/** Confines a search to some of the pushes. */
interface PushFilter {
  /** Moves the pushes that it keeps to the front of the array, and says how many they are. */
  int keep(MutablePosition position, int[] pushes, int count);
}
