package breadth.benchmarks;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A whole search on one thread, with routes kept, by Breadth and by a loop written by hand. */
public class Loops extends WholeSearch {
  /** Which space of records to search. */
  @State(Scope.Benchmark)
  public static class Records {
    @Param public RecordWork work = RecordWork.GRID;
  }

  @Benchmark
  public long longsByBreadth() {
    return Workload.LONGS.check(Workload.settleAll(Workload.LONGS.search()));
  }

  @Benchmark
  public long longsByBareLoop() {
    return Workload.LONGS.check(new BareLoop(Workload.LONGS.states).search(Workload.PUZZLE));
  }

  @Benchmark
  public long recordsByBreadth(Records records) {
    return Workload.check(Workload.settleAll(records.work.search()), records.work.states);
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
    return Workload.check(parents.size(), work.states);
  }
}
