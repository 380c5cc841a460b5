package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.Range;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.LayerPart;
import breadth.disk.step.MoveFinder;
import breadth.search.Farthest;
import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.PackedSpace;
import breadth.search.Route;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The answers that stored layers give. */
final class Questions {
  private static final int STATES_BETWEEN_CHECKS = 64;

  /** A test of keys. Each task makes its own, since a test may hold buffers. */
  interface KeyTest extends Serializable {
    Check start();
  }

  interface Check {
    boolean passes(long[] keys, int at);
  }

  private Questions() {}

  static Outcome<List<Layer>> census(StoredLayers<?> layers) throws IOException {
    while (layers.advance()) {
      // Each layer is counted as it is reached.
    }
    return new Outcome.Found<>(List.copyOf(layers.census));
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
      Optional<long[]> goal = least(layers, layers.depth(), isGoal);
      if (goal.isPresent()) {
        return new Outcome.Found<>(traceBack(layers, goal.get()));
      }
    }
    return new Outcome.Unreachable<>();
  }

  /** No parent is stored, and moves need not be reversible, so each layer is searched for one. */
  private static <S> Route<S> traceBack(StoredLayers<S> layers, long[] goal) throws IOException {
    PackedSpace<S> space = layers.search.space();
    List<S> states = new ArrayList<>(List.of(space.unpack(goal, 0)));
    long[] key = goal;
    for (int depth = layers.depth() - 1; depth >= 0; depth--) {
      key = least(layers, depth, leadsTo(key, space)).orElseThrow(Questions::changedRules);
      states.add(space.unpack(key, 0));
    }
    Collections.reverse(states);
    return layers.search.routeThrough(states);
  }

  private static KeyTest leadsTo(long[] key, PackedSpace<?> space) {
    return () -> {
      MoveFinder finder = new MoveFinder(space);
      return (keys, at) -> finder.hasMove(keys, at, key, 0);
    };
  }

  private static IllegalStateException changedRules() {
    return new IllegalStateException(
        "the space no longer has a move that it listed before: it must be a pure function");
  }

  private static Optional<long[]> least(StoredLayers<?> layers, int depth, KeyTest test)
      throws IOException {
    LayerFiles files = layers.folder.files();
    List<LayerPart> parts = layers.folder.layer(depth).parts();
    List<long[]> found =
        layers.engine.run(
            parts.size(),
            (part, monitor) -> {
              Check check = test.start();
              try (Cursor states = files.read(List.of(parts.get(part)), Range.ALL, monitor)) {
                for (long done = 0; states.fill(); states.at += files.words()) {
                  if (++done % STATES_BETWEEN_CHECKS == 0) {
                    monitor.check();
                  }
                  if (check.passes(states.keys, states.at)) {
                    return List.of(
                        Arrays.copyOfRange(states.keys, states.at, states.at + files.words()));
                  }
                }
              }
              return List.of();
            });
    return found.stream().findFirst();
  }
}
