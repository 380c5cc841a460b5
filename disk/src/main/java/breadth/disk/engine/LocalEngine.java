package breadth.disk.engine;

import breadth.disk.block.TaskMonitor;
import breadth.disk.folder.LayerPart;
import breadth.disk.folder.LocalStorage;
import breadth.disk.folder.Storage;
import breadth.disk.step.Capacity;
import breadth.disk.step.Expansion;
import breadth.disk.step.LayerStep;
import breadth.search.Limit;
import breadth.search.PackedSearch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs tasks on this machine's threads, and shuffles through files in the work folder. */
public final class LocalEngine implements Engine, TaskMonitor {
  /** With less than this each, fewer threads do better. */
  private static final int FAIR_BYTES_PER_TASK = 4 << 20;

  private final LocalStorage storage;
  private final PackedSearch<?> search;
  private final DiskBudget budget;
  private final Capacity capacity;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  public LocalEngine(LocalStorage storage, PackedSearch<?> search, DiskBudget budget) {
    this.storage = storage;
    this.search = search;
    this.budget = budget;
    long bytes = Math.min(search.maxBytes(), freeHeap() / 2);
    int threads = (int) Math.max(1, Math.min(search.threads(), bytes / FAIR_BYTES_PER_TASK));
    capacity = new Capacity(threads, bytes / threads, false);
  }

  /** What is in use may be garbage, so a share of the heap is counted on regardless. */
  private static long freeHeap() {
    Runtime runtime = Runtime.getRuntime();
    long most = runtime.maxMemory();
    return Math.max(most / 8, most - runtime.totalMemory() + runtime.freeMemory());
  }

  @Override
  public Capacity capacity() {
    return capacity;
  }

  @Override
  public <T> List<T> run(int count, Task<T> task) throws IOException {
    AtomicReferenceArray<List<T>> results = new AtomicReferenceArray<>(count);
    AtomicInteger taken = new AtomicInteger();
    search.inParallel(
        Math.max(1, Math.min(count, capacity.tasks())),
        () -> {
          try {
            for (int k = taken.getAndIncrement(); k < count; k = taken.getAndIncrement()) {
              results.set(k, task.run(k, this));
            }
          } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
          }
        });
    Throwable thrown = failure.get();
    if (thrown != null) {
      throw Engine.rethrow(thrown);
    }
    return IntStream.range(0, count).boxed().flatMap(k -> results.get(k).stream()).toList();
  }

  @Override
  public void check() {
    if (failure.get() != null) {
      // Only the first failure is reported. This just ends the other threads' work.
      throw search.stop(Limit.CANCELLED);
    }
    budget.check();
  }

  @Override
  public void writing(long bytes) {
    budget.writing(bytes);
  }

  @Override
  public LayerStep.Result advance(LayerStep step) throws IOException {
    List<Spill> spills =
        Stream.generate(() -> new Spill(storage.path(step.files().newName(step.depth(), "moves"))))
            .limit(step.partitions().count())
            .toList();
    budget.writing((long) spills.size() * Storage.SLACK);
    List<Long> checksums =
        run(step.frontier().size(), (k, monitor) -> expand(step, k, spills, monitor));
    List<LayerPart> parts =
        run(spills.size(), (k, monitor) -> merge(step, k, spills.get(k), monitor));
    return new LayerStep.Result(parts, checksums.stream().mapToLong(Long::longValue).sum());
  }

  private List<Long> expand(LayerStep step, int part, List<Spill> spills, TaskMonitor monitor)
      throws IOException {
    try (Expansion expansion = step.expand(part, k -> spills.get(k).append(), monitor)) {
      while (expansion.advance()) {
        // The runs go straight to their files.
      }
      return List.of(expansion.checksum());
    }
  }

  private List<LayerPart> merge(LayerStep step, int partition, Spill spill, TaskMonitor monitor)
      throws IOException {
    if (spill.runs() == 0) {
      return List.of();
    }
    int mostRuns = capacity.mostRuns();
    List<LayerPart> part;
    try (FileChannel channel = spill.open()) {
      while (spill.runs() > mostRuns && !step.partitions().areSegments()) {
        int runs = Math.min(mostRuns, spill.runs() - mostRuns + 1);
        try (OutputStream out = spill.append()) {
          step.combine(spill.take(runs, channel), out, monitor);
        }
      }
      part = step.merge(partition, spill.take(spill.runs(), channel), monitor);
    }
    budget.freed(spill.delete());
    return part;
  }
}
