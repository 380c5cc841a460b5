package breadth.search;

/**
 * The states that a search settled at one cost.
 *
 * @param cost their distance from the start; in A*, plus their heuristic
 * @param size how many they are
 * @param total how many states are settled in this layer and those before it
 */
public record Layer(long cost, long size, long total) {}
