package breadth.search.engine;

import java.util.List;

/** Goes through all the layers, keeping as few states as it can. The listener hears of each. */
public final class Census {
  private Census() {}

  public static <S> void count(Settings<S> settings, Budget budget) {
    if (TwoBitCensus.suits(settings)) {
      new TwoBitCensus<>(settings, budget, /* keepsLastLayer= */ false).count();
    } else {
      Layers.withoutRoutes(settings, budget).finish();
    }
  }

  /** Counts a space whose moves can all be undone. */
  public static <S> void countReversible(Settings<S> settings, Budget budget) {
    if (TwoBitCensus.suits(settings)) {
      // Indices need their whole table either way, and with it no move need be reversible.
      count(settings, budget);
    } else {
      ReversibleCensus.count(settings, budget);
    }
  }

  public static <S> List<S> lastLayer(Settings<S> settings, Budget budget) {
    if (TwoBitCensus.suits(settings)) {
      return new TwoBitCensus<>(settings, budget, /* keepsLastLayer= */ true).lastLayer();
    }
    Layers<S> layers = Layers.withoutRoutes(settings, budget).finish();
    long[] positions = new long[Math.toIntExact(layers.layerSize())];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = layers.layerStart + i;
    }
    return layers.statesAt(positions);
  }
}
