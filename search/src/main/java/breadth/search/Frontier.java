package breadth.search;

import breadth.search.engine.BidirectionalSearch;
import breadth.search.engine.Budget;
import breadth.search.engine.Coding;
import breadth.search.engine.Layers;
import breadth.search.engine.Settings;
import java.util.AbstractList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A search that the caller advances a layer at a time: to watch it, to stop by a rule of their own,
 * or to run two sides at different paces until they {@linkplain #touches touch}. It starts before
 * the first layer. Use it from one thread at a time; it needs no closing.
 *
 * <pre>{@code
 * Frontier<Long> frontier = search.frontier();
 * while (frontier.advance()) {
 *   System.out.println(frontier.layer().cost() + ": " + frontier.states());
 * }
 * }</pre>
 *
 * @param <S> the type of a state
 */
public final class Frontier<S> {
  private final Settings<S> settings;
  private final boolean keepsRoutes;
  private final Budget budget;
  private @Nullable Layers<S> layers;
  private boolean failed;

  Frontier(Settings<S> settings, Limits limits, boolean keepsRoutes) {
    this.settings = settings;
    this.keepsRoutes = keepsRoutes;
    budget = new LimitsBudget(limits);
  }

  /**
   * Settles the next layer; the first call settles the starts.
   *
   * @return false if there is none, which proves that every reachable state has been settled, or
   *     every one {@linkplain Search#within within} the cost given
   * @throws StoppedException if a limit is reached. After any exception the frontier is of no
   *     further use
   */
  public boolean advance() {
    if (failed) {
      throw new IllegalStateException("this frontier has stopped");
    }
    failed = true;
    budget.resume();
    try {
      if (layers == null) {
        layers = Layers.begin(settings, budget, keepsRoutes);
      }
      boolean advanced = layers.advance();
      failed = false;
      return advanced;
    } catch (OutOfMemoryError e) {
      layers = null;
      throw budget.outOfMemory();
    }
  }

  /** {@return the cost and size of the newest layer} */
  public Layer layer() {
    Layers<S> now = layers();
    return new Layer(now.cost, now.layerSize(), now.tree.size());
  }

  /**
   * {@return the newest layer's states in order of settling: a view, good until the next advance}
   */
  public List<S> states() {
    Layers<S> now = layers();
    long start = now.layerStart;
    int size = Math.toIntExact(now.layerSize());
    return new AbstractList<>() {
      @Override
      public S get(int index) {
        return now.stateAt(start + Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /**
   * {@return whether a state is in the newest layer or an earlier one}
   *
   * @param state any state
   */
  public boolean hasSettled(S state) {
    return layers().hasSettled(state);
  }

  /**
   * {@return the first state of the newest layer that another frontier has settled too, if any}
   *
   * @param other the other side
   */
  public Optional<S> touches(Frontier<S> other) {
    long position = BidirectionalSearch.firstTouch(layers(), other.layers());
    return position == BidirectionalSearch.APART
        ? Optional.empty()
        : Optional.of(layers().stateAt(position));
  }

  /**
   * {@return a best route to a settled state, in time proportional to the states settled since}
   *
   * @param state where to end
   * @throws NoSuchElementException if the state is not settled
   * @throws IllegalStateException if this is a {@linkplain Search#leanFrontier lean} frontier
   */
  public Route<S> routeTo(S state) {
    Layers<S> now = layers();
    if (!keepsRoutes) {
      throw new IllegalStateException("a lean frontier keeps no routes");
    }
    if (!now.hasSettled(state)) {
      throw new NoSuchElementException("not settled: " + Coding.describe(state));
    }
    return Route.through(now.pathTo(state), now.coding);
  }

  /** The states one by one. It advances only when a layer runs out. */
  Iterator<S> iterator() {
    return new Iterator<>() {
      private Iterator<S> layer = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        if (!layer.hasNext() && advance()) {
          layer = states().iterator();
        }
        return layer.hasNext();
      }

      @Override
      public S next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return layer.next();
      }
    };
  }

  private Layers<S> layers() {
    if (layers == null || failed) {
      throw new IllegalStateException(failed ? "this frontier has stopped" : "call advance first");
    }
    return layers;
  }
}
