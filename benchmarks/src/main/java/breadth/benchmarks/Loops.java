package breadth.benchmarks;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole search on one thread, with routes kept, by Breadth and by a loop written by hand. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xms4g", "-Xmx4g", "-XX:+AlwaysPreTouch"})
@State(Scope.Benchmark)
public class Loops {
  /** Which space of records to search. */
  @State(Scope.Benchmark)
  public static class Records {
    @Param public RecordWork work = RecordWork.GRID;
  }

  @Benchmark
  public long longsByBreadth() {
    return Work.LONGS.check(Work.settleAll(Work.LONGS.search()));
  }

  @Benchmark
  public long longsByBareLoop() {
    return Work.LONGS.check(new BareLoop(Work.LONGS.states).search(Work.PUZZLE));
  }

  @Benchmark
  public long recordsByBreadth(Records records) {
    return Work.check(Work.settleAll(records.work.search()), records.work.states);
  }

  @Benchmark
  public long recordsByHashMap(Records records) {
    RecordWork work = records.work;
    Map<Record, Record> parents = new HashMap<>(Map.of(work.start, work.start));
    Queue<Record> queue = new ArrayDeque<>(parents.keySet());
    while (!queue.isEmpty()) {
      Record state = queue.remove();
      work.successors.accept(
          state,
          next -> {
            if (parents.putIfAbsent(next, state) == null) {
              queue.add(next);
            }
          });
    }
    return Work.check(parents.size(), work.states);
  }
}
