package breadth.toolkit.solve;

import breadth.puzzle.Cell;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.search.Search;
import breadth.toolkit.rules.Game;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How a puzzle's states are held by the library.
 *
 * @param <K> what stands for a state there
 */
interface Keys<S, K> {
  K key(S state);

  S state(K key);

  /** A search of the moves that {@code rules} lists, with no start yet. */
  Search<K> search(BiConsumer<S, MoveList<S>> rules, Pricing pricing);

  /** As objects, by their own {@code equals}. */
  static <S> Keys<S, S> ofStates() {
    return new ObjectKeys<>() {
      @Override
      public S key(S state) {
        return state;
      }

      @Override
      public S state(S key) {
        return key;
      }
    };
  }

  /** As objects that are equal if their {@link Puzzle#visitedKey}s are. */
  static <B, S> Keys<S, Visited<S>> ofVisited(Game<B, S> game) {
    return new ObjectKeys<>() {
      @Override
      public Visited<S> key(S state) {
        return new Visited<>(game.visitedKey(state), state);
      }

      @Override
      public S state(Visited<S> key) {
        return key.state;
      }
    };
  }

  /** A state that goes by its key. The library keeps the first of those that are equal. */
  record Visited<S>(Object key, S state) {
    @Override
    public boolean equals(@Nullable Object other) {
      // The first call of a cell's generated equals would cost a short run a quarter of its time.
      return other instanceof Visited<?> visited
          && ((key instanceof Cell one && visited.key instanceof Cell another)
              ? one.distanceTo(another) == 0
              : key.equals(visited.key));
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  /** Keys that the library numbers as they turn up. */
  abstract class ObjectKeys<S, K> implements Keys<S, K> {
    @Override
    public Search<K> search(BiConsumer<S, MoveList<S>> rules, Pricing pricing) {
      return Search.ofObjects(
          (key, moves) ->
              rules.accept(
                  state(key),
                  new Relay<>(pricing) {
                    @Override
                    void send(int move, S next, int cost, int secondCost) {
                      moves.add(move, key(next), cost, secondCost);
                    }
                  }));
    }
  }
}
