package breadth.search;

import breadth.search.table.Seen;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Sweep} on several threads, with the same result. In each round the threads list the
 * moves of a slice of the layer each, then admit one part of the table each, taking the slices in
 * order. So no lock is needed, and the first arrival at a state wins just as it does on one thread.
 */
final class ParallelSweep<S> {
  /** Fewer states than this are done before threads could be woken. */
  static final int LEAST_STATES = 4096;

  private static final int SLICE = 16_384;

  final Crew crew;
  private final Layers<S> layers;
  private final @Nullable Arrivals paid;
  private final int threads;
  private final List<Slice> slices;

  ParallelSweep(Layers<S> layers, @Nullable Arrivals paid) {
    this.paid = paid;
    this.layers = layers;
    threads = layers.settings.threads;
    crew = new Crew(threads);
    slices = Stream.generate(Slice::new).limit(threads).toList();
  }

  long expand(long from, long to) {
    long count = Math.min(to - from, (long) SLICE * threads);
    crew.run(
        k -> slices.get(k).expand(from + count * k / threads, from + count * (k + 1) / threads));
    if (paid != null) {
      for (Slice slice : slices) {
        paid.appendAll(slice.ownPaid, 0, slice.ownPaid.size);
      }
    }
    admitSlices();
    return from + count;
  }

  int admit(Arrivals arrivals, int from) {
    long count = Math.min(arrivals.size - from, (long) SLICE * threads);
    for (int k = 0; k < threads; k++) {
      LongMoves moves = slices.get(k).moves;
      moves.size = 0;
      moves.appendAll(
          arrivals, from + (int) (count * k / threads), from + (int) (count * (k + 1) / threads));
    }
    admitSlices();
    return from + (int) count;
  }

  private void admitSlices() {
    layers.seen.makeRoom();
    crew.run(k -> slices.get(k).deal());
    crew.run(part -> slices.forEach(slice -> slice.admit(part)));
    crew.run(k -> slices.get(k).gather());
    for (int k = 0; k < threads && !layers.reachedGoal(); k++) {
      layers.settle(slices.get(k).moves);
    }
  }

  private final class Slice {
    final Arrivals ownPaid = new Arrivals(layers.trail.keepsRoutes);
    final LongMoves moves =
        LongMoves.forSweep(layers.trail.keepsRoutes, null, paid == null ? null : ownPaid);
    private final Arrivals[] dealt = hands();
    private final Arrivals[] fresh = hands();
    private int[] parts = {};

    private Arrivals[] hands() {
      return Stream.generate(() -> new Arrivals(false)).limit(threads).toArray(Arrivals[]::new);
    }

    void expand(long from, long to) {
      moves.size = 0;
      ownPaid.size = 0;
      for (long next = from; next < to; ) {
        layers.budget.checkClock();
        long end = Sweep.batchEnd(next, to);
        moves.expand(layers.coding.space(), layers.trail.states, next, end);
        next = end;
      }
    }

    /** Sorts the moves by the part of the table that they belong to. */
    void deal() {
      if (parts.length < moves.size) {
        parts = new int[moves.states.length];
      }
      for (Arrivals hand : dealt) {
        hand.size = 0;
      }
      Seen seen = layers.seen;
      for (int i = 0; i < moves.size; i++) {
        parts[i] = seen.part(moves.states[i], threads);
        dealt[parts[i]].append(moves.states[i], Trail.NO_PARENT);
      }
    }

    void admit(int part) {
      fresh[part].admit(dealt[part], 0, dealt[part].size, layers.seen);
    }

    /** Keeps the moves that were new, in their first order. */
    void gather() {
      int[] matched = new int[threads];
      int kept = 0;
      for (int i = 0; i < moves.size; i++) {
        Arrivals hand = fresh[parts[i]];
        int next = matched[parts[i]];
        if (next < hand.size) {
          int won = Arrivals.oneIfEqual(hand.states[next], moves.states[i]);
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
