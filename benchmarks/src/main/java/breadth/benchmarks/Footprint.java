package breadth.benchmarks;

import breadth.search.Frontier;
import breadth.search.Search;
import java.lang.ref.Reference;
import java.util.Locale;

/** How much of the heap a finished search holds for each state, with routes kept. */
public final class Footprint {
  private Footprint() {}

  public static void main(String[] args) {
    for (Workload work : Workload.values()) {
      print(work.name(), work.search(), work.states);
    }
    for (RecordWork work : RecordWork.values()) {
      print(work + " as records", work.search(), work.states);
    }
  }

  private static void print(String name, Search<?> search, int states) {
    System.out.printf(
        Locale.ROOT, "%-16s %5.1f bytes a state%n", name, (double) bytesHeld(search) / states);
  }

  private static long bytesHeld(Search<?> search) {
    long before = liveBytes();
    Frontier<?> frontier = search.frontier();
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
