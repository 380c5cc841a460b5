package breadth.benchmarks;

import com.google.common.collect.Iterators;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A whole search on one thread, by Breadth with routes kept and by each rival. */
public class Libraries extends WholeSearch {
  @Param public Workload work = Workload.LONGS;

  /** A rival, ready to search. */
  @State(Scope.Benchmark)
  public static class Prepared {
    @Param public Rival rival = Rival.GUAVA;
    private Supplier<Iterator<?>> traversal = Collections::emptyIterator;

    @Setup
    public void prepare(Libraries benchmark) {
      traversal = benchmark.work.prepare(rival);
    }
  }

  @Benchmark
  public long breadth() {
    return work.check(Workload.settleAll(work.search()));
  }

  @Benchmark
  public long rival(Prepared prepared) {
    return work.check(Iterators.size(prepared.traversal.get()));
  }
}
