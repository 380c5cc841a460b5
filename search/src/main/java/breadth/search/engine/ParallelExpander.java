package breadth.search.engine;

import breadth.search.table.Visited;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Expander} on several threads, with the same result. In each round the threads list the
 * moves of a slice of the layer each, then admit one part of the table each, taking the slices in
 * order. So no lock is needed, and the first move to a state wins just as it does on one thread.
 */
final class ParallelExpander<S> {
  /** Fewer states than this are done before threads could be woken. */
  static final int LEAST_STATES = 4096;

  private static final int SLICE = 16_384;

  final Workers workers;
  private final Layers<S> layers;
  private final @Nullable StateBuffer paid;
  private final int threads;
  private final List<Slice> slices;

  ParallelExpander(Layers<S> layers, @Nullable StateBuffer paid) {
    this.paid = paid;
    this.layers = layers;
    threads = layers.settings.threads;
    workers = new Workers(threads, layers.budget);
    slices = Stream.generate(Slice::new).limit(threads).toList();
  }

  long expand(long from, long to) {
    long count = Math.min(to - from, (long) SLICE * threads);
    workers.run(
        k -> slices.get(k).expand(from + count * k / threads, from + count * (k + 1) / threads));
    if (paid != null) {
      for (Slice slice : slices) {
        paid.appendAll(slice.ownPaid, 0, slice.ownPaid.size);
      }
    }
    admitSlices();
    return from + count;
  }

  int admit(StateBuffer candidates, int from) {
    long count = Math.min(candidates.size - from, (long) SLICE * threads);
    for (int k = 0; k < threads; k++) {
      MoveBuffer moves = slices.get(k).moves;
      moves.size = 0;
      moves.appendAll(
          candidates, from + (int) (count * k / threads), from + (int) (count * (k + 1) / threads));
    }
    admitSlices();
    return from + (int) count;
  }

  void addCostUseTo(CostUse all) {
    slices.forEach(slice -> all.include(slice.moves.costUse));
  }

  private void admitSlices() {
    layers.visited.makeRoom();
    workers.run(k -> slices.get(k).partition());
    workers.run(part -> slices.forEach(slice -> slice.admit(part)));
    workers.run(k -> slices.get(k).gather());
    for (int k = 0; k < threads && !layers.reachedGoal(); k++) {
      layers.settle(slices.get(k).moves);
    }
  }

  private final class Slice {
    final StateBuffer ownPaid = new StateBuffer(layers.tree.keepsRoutes);
    final MoveBuffer moves =
        MoveBuffer.forExpander(layers.tree.keepsRoutes, null, paid == null ? null : ownPaid);
    private final StateBuffer[] partitioned = buffers();
    private final StateBuffer[] fresh = buffers();
    private int[] parts = {};

    private StateBuffer[] buffers() {
      return Stream.generate(() -> StateBuffer.withoutParents())
          .limit(threads)
          .toArray(StateBuffer[]::new);
    }

    void expand(long from, long to) {
      moves.size = 0;
      ownPaid.size = 0;
      // The collector puts old objects side by side, and a write to one slows down every thread
      // that reads its neighbour. So each move is first written to a new buffer.
      StateBuffer batchPaid = new StateBuffer(layers.tree.keepsRoutes);
      MoveBuffer batch =
          MoveBuffer.forExpander(layers.tree.keepsRoutes, null, paid == null ? null : batchPaid);
      for (long next = from; next < to; ) {
        layers.budget.checkClock();
        long end = Expander.batchEnd(next, to);
        batch.size = 0;
        batchPaid.size = 0;
        batch.expand(layers, next, end);
        moves.appendAll(batch, 0, batch.size);
        ownPaid.appendAll(batchPaid, 0, batchPaid.size);
        next = end;
      }
      moves.costUse.include(batch.costUse);
    }

    /** Sorts the moves by the part of the table that they belong to. */
    void partition() {
      if (parts.length < moves.size) {
        parts = new int[moves.states.length];
      }
      for (StateBuffer buffer : partitioned) {
        buffer.size = 0;
      }
      Visited visited = layers.visited;
      for (int i = 0; i < moves.size; i++) {
        parts[i] = visited.part(moves.states[i], threads);
        partitioned[parts[i]].append(moves.states[i], SearchTree.NO_PARENT);
      }
    }

    void admit(int part) {
      fresh[part].admit(partitioned[part], 0, partitioned[part].size, layers.visited);
    }

    /** Keeps the moves that were new, in their first order. */
    void gather() {
      int[] matched = new int[threads];
      int kept = 0;
      for (int i = 0; i < moves.size; i++) {
        StateBuffer buffer = fresh[parts[i]];
        int next = matched[parts[i]];
        if (next < buffer.size) {
          int won = StateBuffer.oneIfEqual(buffer.states[next], moves.states[i]);
          moves.states[kept] = moves.states[i];
          if (moves.keepsParents) {
            moves.parents[kept] = moves.parents[i];
          }
          matched[parts[i]] = next + won;
          kept += won;
        }
      }
      moves.size = kept;
    }
  }
}
