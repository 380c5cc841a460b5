package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.KeyTest;
import breadth.search.Farthest;
import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.PackedSpace;
import breadth.search.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The answers that stored layers give. */
final class Questions {
  private Questions() {}

  static Outcome<List<Layer>> census(StoredLayers<?> layers) throws IOException {
    while (layers.advance()) {
      // Each layer is counted as it is reached.
    }
    return new Outcome.Found<>(layers.census());
  }

  static <S> Outcome<Farthest<S>> farthest(StoredLayers<S> layers) throws IOException {
    census(layers);
    int depth = Math.max(0, layers.depth());
    if (!layers.folder.holds(depth)) {
      throw new IllegalStateException(
          "%s keeps only its last layers, and has gone past depth %d"
              .formatted(layers.folder.files().storage(), depth));
    }
    PackedSpace<S> space = layers.search.space();
    List<S> states = new ArrayList<>();
    try (Cursor keys = layers.read(depth)) {
      for (; keys.fill(); keys.at += space.words()) {
        states.add(space.unpack(keys.keys, keys.at));
      }
    }
    return new Outcome.Found<>(new Farthest<>(Collections.unmodifiableList(states), depth, 0));
  }

  static <S> Outcome<Route<S>> route(StoredLayers<S> layers, KeyTest isGoal) throws IOException {
    while (layers.advance()) {
      long[] goal = layers.least(layers.depth(), isGoal, 1);
      if (goal.length > 0) {
        return new Outcome.Found<>(traceBack(layers, goal));
      }
    }
    return new Outcome.Unreachable<>();
  }

  private static <S> Route<S> traceBack(StoredLayers<S> layers, long[] goal) throws IOException {
    PackedSpace<S> space = layers.search.space();
    return layers.search.routeThrough(
        layers.traceBack(goal, 1).stream().map(key -> space.unpack(key, 0)).toList());
  }
}
