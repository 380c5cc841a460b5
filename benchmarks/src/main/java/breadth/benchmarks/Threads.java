package breadth.benchmarks;

import breadth.examples.SlidingPuzzle;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * One large search with routes kept: the 4x4 sliding puzzle to depth 23, some 23 million states.
 */
public class Threads extends WholeSearch {
  private static final int DEPTH = 23;

  @Param({"1", "2"})
  public int threads;

  @Benchmark
  public long search() {
    return Workload.settleAll(new SlidingPuzzle(4, 4).search().threads(threads).within(DEPTH));
  }
}
