package breadth.search;

import breadth.search.table.LongList;
import java.util.ArrayList;
import java.util.List;

/** Counts the states at each depth, keeping as few of them as the space allows. */
final class Census {
  private Census() {}

  static <S> List<Layer> of(Settings<S> settings, Budget budget) {
    if (settings.isPlain()
        && settings.coding instanceof LongCoding indices
        && indices.size != LongCoding.UNBOUNDED) {
      return new TwoBitCensus<>(settings, indices, budget).count();
    }
    Layers<S> layers = Layers.begin(settings, budget, false);
    List<Layer> census = new ArrayList<>();
    while (layers.advance()) {
      census.add(new Layer(layers.cost, layers.layerSize(), layers.tree.size()));
    }
    return List.copyOf(census);
  }

  /**
   * Where every move can be undone, a move leads no further back than the layer before. So each
   * layer comes from a new search that starts out knowing only the last two.
   */
  static <S> List<Layer> ofReversible(Settings<S> settings, Budget budget) {
    List<Layer> census = new ArrayList<>();
    Settings<S> silent = settings.copy();
    silent.listener = null;
    Layers<S> layers = new PlainLayers<>(silent, budget, false);
    long total = 0;
    while (true) {
      long previousStart = layers.layerStart;
      if (!layers.advance()) {
        return List.copyOf(census);
      }
      total += layers.layerSize();
      budget.checkStates(total);
      census.add(new Layer(layers.cost, layers.layerSize(), total));
      settings.report(layers.cost, layers.layerSize(), total);
      layers = resume(layers, previousStart);
    }
  }

  /** The same search, minus the states before {@code from}. */
  private static <S> Layers<S> resume(Layers<S> old, long from) {
    Layers<S> layers = new PlainLayers<>(old.settings, old.budget, false);
    layers.cost = old.cost;
    layers.layerStart = old.layerStart - from;
    LongList codes = old.tree.states;
    StateBuffer batch = new StateBuffer(false);
    StateBuffer fresh = new StateBuffer(false);
    for (long at = from; at < codes.size(); batch.size = 0) {
      for (long end = Expander.batchEnd(at, codes.size()); at < end; at++) {
        batch.append(layers.coding.code(old.stateAt(at)), SearchTree.NO_PARENT);
      }
      layers.visited.makeRoom();
      fresh.admit(batch, 0, batch.size, layers.visited);
      layers.settle(fresh);
    }
    return layers;
  }
}
