package breadth.benchmarks;

import breadth.search.Frontier;
import java.lang.ref.Reference;
import java.util.Locale;

/** How much of the heap a finished search holds for each state, with routes kept. */
public final class Footprint {
  private Footprint() {}

  public static void main(String[] args) {
    for (Work work : Work.values()) {
      System.out.printf(
          Locale.ROOT, "%-8s %5.1f bytes a state%n", work, (double) bytesHeld(work) / work.states);
    }
  }

  private static long bytesHeld(Work work) {
    long before = liveBytes();
    Frontier<?> frontier = work.search().frontier();
    while (frontier.advance()) {}
    try {
      return liveBytes() - before;
    } finally {
      Reference.reachabilityFence(frontier);
    }
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
