package breadth.search.engine;

import breadth.search.table.Hashing;
import breadth.search.table.LongList;
import java.util.concurrent.atomic.LongAdder;

/**
 * Frontier search. Where every move can be undone, a move leads no further back than the layer
 * before, so each layer comes from a new search that starts out knowing only the last two.
 *
 * <p>A one-way move would have states counted again, so two checks look for one. A sample of moves
 * is tried in reverse, which ends a count that would go round for ever. And every move adds to a
 * checksum what its reverse takes away. If that is not 0 in the end, the count is repeated with
 * every move tried: either one is named, or some move was only listed twice. The checksum cannot
 * tell apart objects with equal hash codes, so every move from such objects is tried.
 */
final class ReversibleCensus<S> {
  private static final String ADVICE =
      "reversibleCensus needs moves that can all be undone. Use census";

  private static final int STATES_BEFORE_SAMPLING = 256;
  private static final int ONE_IN = 256;

  private final Settings<S> settings;
  private final Budget budget;
  private final boolean triesEveryMove;
  private final LongAdder checksum = new LongAdder();

  private ReversibleCensus(Settings<S> settings, Budget budget, boolean triesEveryMove) {
    this.settings = settings;
    this.budget = budget;
    this.triesEveryMove = triesEveryMove;
  }

  static <S> void count(Settings<S> settings, Budget budget) {
    Settings<S> listed = settings.withListedStarts();
    if (new ReversibleCensus<>(listed, budget, /* triesEveryMove= */ false).count() != 0) {
      new ReversibleCensus<>(listed.silent(), budget, /* triesEveryMove= */ true).count();
    }
  }

  /** Reports every layer, and returns the checksum. */
  private long count() {
    Layers<S> layers = Layers.withoutRoutes(settings.silent(), budget);
    long total = 0;
    while (true) {
      long previousStart = layers.layerStart;
      layers.space = checked(layers, triesEveryMove || total < STATES_BEFORE_SAMPLING);
      if (!layers.advance()) {
        break;
      }
      total += layers.layerSize();
      budget.checkStates(total);
      settings.report(layers.cost, layers.layerSize(), total);
      layers = resume(layers, previousStart);
    }
    if (layers.nextCost() != Layers.EXHAUSTED) {
      addLastLayerToChecksum(layers);
    }
    return checksum.sum();
  }

  private CodedSpace checked(Layers<S> layers, boolean triesAll) {
    Coding<S> coding = layers.coding;
    CodedSpace space = coding.space();
    long depth = layers.cost;
    return (code, moves) -> {
      int first = moves.size;
      space.moves(code, moves);
      long from = Hashing.mix(coding.fingerprint(code));
      long sum = 0;
      for (int i = first; i < moves.size; i++) {
        sum += term(from, Hashing.mix(coding.fingerprint(moves.states[i])));
      }
      checksum.add(sum);
      // The sample differs from layer to layer, so a state that comes round again is tried in time.
      boolean isSampled = Hashing.below(Hashing.mix(from + depth), ONE_IN) == 0;
      if (triesAll || isSampled || coding.usesHashCode(code)) {
        Reversibility.check(code, coding, ADVICE);
      }
    };
  }

  /** A layer at which the count was cut off holds the reverses of the moves into it. */
  private void addLastLayerToChecksum(Layers<S> layers) {
    Coding<S> coding = layers.coding;
    MoveBuffer moves = MoveBuffer.ofStates();
    long sum = 0;
    for (long at = layers.layerStart; at < layers.tree.size(); at++) {
      budget.checkClock();
      long code = layers.tree.states.get(at);
      long from = Hashing.mix(coding.fingerprint(code));
      moves.list(coding.space(), code);
      for (int i = 0; i < moves.size; i++) {
        if (layers.visited.contains(moves.states[i])) {
          sum += term(from, Hashing.mix(coding.fingerprint(moves.states[i])));
        }
      }
    }
    checksum.add(sum);
  }

  /** Changes its sign when the two ends change places. */
  private static long term(long from, long to) {
    return Hashing.mix(from + to) * Long.compare(from, to);
  }

  /** A copy of a search that has forgotten the states before position {@code from}. */
  private static <S> Layers<S> resume(Layers<S> old, long from) {
    Layers<S> layers = Layers.withoutRoutes(old.settings, old.budget);
    layers.cost = old.cost;
    layers.layerStart = old.layerStart - from;
    LongList codes = old.tree.states;
    StateBuffer batch = StateBuffer.withoutParents();
    StateBuffer fresh = StateBuffer.withoutParents();
    for (long at = from; at < codes.size(); batch.size = 0) {
      for (long end = Expander.batchEnd(at, codes.size()); at < end; at++) {
        batch.append(layers.coding.code(old.stateAt(at)), SearchTree.NO_PARENT);
      }
      layers.visited.makeRoom();
      fresh.admit(batch, 0, batch.size, layers.visited);
      layers.settle(fresh);
      layers.repackIfDue();
    }
    return layers;
  }
}
