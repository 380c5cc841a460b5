package breadth.search;

import breadth.search.engine.Budget;
import breadth.search.engine.Census;
import breadth.search.engine.CostRange;
import breadth.search.engine.Layers;
import breadth.search.engine.Settings;
import java.util.ArrayList;
import java.util.List;

/** Runs one census, and notes its layers as the engine reports them. */
final class LayerLog<S> implements Settings.Listener {
  private final Settings<S> original;
  private final Settings<S> logged;
  private final List<Layer> layers = new ArrayList<>();
  private boolean keepsOnlyLast;

  LayerLog(Settings<S> settings) {
    original = settings;
    logged = settings.unguided();
    logged.listener = this;
  }

  @Override
  public void settled(long cost, long size, long total) {
    if (keepsOnlyLast) {
      layers.clear();
    }
    layers.add(new Layer(cost, size, total));
    original.report(cost, size, total);
  }

  List<Layer> census(Budget budget) {
    Census.count(logged, budget);
    return List.copyOf(layers);
  }

  List<Layer> reversibleCensus(Budget budget) {
    Census.countReversible(logged, budget);
    return List.copyOf(layers);
  }

  Farthest<S> farthest(Budget budget) {
    keepsOnlyLast = true;
    if (logged.costs == CostRange.ANY) {
      // A layer's cost does not tell its states' second costs, so all of those are kept.
      return new Distances<>(Layers.withRoutes(logged, budget).finish()).farthest();
    }
    List<S> states = Census.lastLayer(logged, budget);
    return new Farthest<>(states, layers.isEmpty() ? 0 : layers.get(0).cost(), 0);
  }
}
