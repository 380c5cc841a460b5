package breadth.search;

import java.util.ArrayList;
import java.util.List;

/** Goes through all the layers, keeping as few states as the space allows. */
final class Census {
  private Census() {}

  static <S> List<Layer> of(Settings<S> settings, Budget budget) {
    if (TwoBitCensus.suits(settings)) {
      return new TwoBitCensus<>(settings, budget, false).count();
    }
    Layers<S> layers = Layers.begin(settings, budget, false);
    List<Layer> census = new ArrayList<>();
    while (layers.advance()) {
      census.add(new Layer(layers.cost, layers.layerSize(), layers.tree.size()));
    }
    return List.copyOf(census);
  }

  static <S> Farthest<S> farthest(Settings<S> settings, Budget budget) {
    if (TwoBitCensus.suits(settings)) {
      return new TwoBitCensus<>(settings, budget, true).farthest();
    }
    if (settings.costs == Costs.ANY) {
      // A layer's number does not give its states' two costs, so all of those are kept.
      return new Distances<>(Layers.begin(settings, budget, true).finish()).farthest();
    }
    Layers<S> layers = Layers.begin(settings, budget, false).finish();
    long[] positions = new long[Math.toIntExact(layers.layerSize())];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = layers.layerStart + i;
    }
    return new Farthest<>(layers.statesAt(positions), Math.max(0, layers.cost), 0);
  }
}
