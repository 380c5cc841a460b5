package breadth.search.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a search has been told, but for its limits. A search changes only a copy, and
 * only once.
 */
public final class Settings<S> {
  /** Hears of each layer once it is settled. */
  public interface Listener {
    void settled(long cost, long size, long total);
  }

  public final Coding<S> coding;
  public @Nullable Iterable<? extends S> starts;
  public CostRange costs = CostRange.UNIT;
  public @Nullable Heuristic<S> heuristic;
  public @Nullable Function<? super S, ?> key;

  /** If there is one, the key is its canonical form. */
  public @Nullable Symmetry<S> symmetry;

  public boolean deepens;
  public long within = Long.MAX_VALUE;
  public int threads = 1;
  public @Nullable Listener listener;

  public Settings(Coding<S> coding) {
    this.coding = coding;
  }

  public Settings<S> copy() {
    Settings<S> copy = new Settings<>(coding);
    copy.starts = starts;
    copy.costs = costs;
    copy.heuristic = heuristic;
    copy.key = key;
    copy.symmetry = symmetry;
    copy.deepens = deepens;
    copy.within = within;
    copy.threads = threads;
    copy.listener = listener;
    return copy;
  }

  public Iterable<? extends S> starts() {
    if (starts == null) {
      throw new IllegalStateException("the search has no start: call from or fromAll first");
    }
    return starts;
  }

  /** For a search with a goal, where the budget holds it to {@code within} instead. */
  public Settings<S> unbounded() {
    Settings<S> copy = copy();
    copy.within = Long.MAX_VALUE;
    return copy;
  }

  /** For a question that reads the starts twice: an iterable need not give them twice. */
  public Settings<S> withListedStarts() {
    List<S> listed = new ArrayList<>();
    for (S start : starts()) {
      listed.add(start);
    }
    Settings<S> copy = copy();
    copy.starts = listed;
    return copy;
  }

  /** For a question about every state: a heuristic would leave out its dead ends. */
  public Settings<S> unguided() {
    Settings<S> copy = copy();
    copy.heuristic = null;
    return copy;
  }

  /** For a search that tells the states of a class apart. */
  public Settings<S> asymmetric() {
    Settings<S> copy = copy();
    copy.key = symmetry == null ? key : null;
    copy.symmetry = null;
    return copy;
  }

  Settings<S> silent() {
    Settings<S> copy = copy();
    copy.listener = null;
    return copy;
  }

  boolean isPlain() {
    return costs == CostRange.UNIT && heuristic == null;
  }

  public void requirePlain(String what) {
    if (!isPlain()) {
      throw new IllegalStateException(what + " needs moves that all cost 1, and no heuristic");
    }
  }

  public void requireNoKey(String what) {
    if (key != null) {
      String setting = symmetry == null ? "visitedBy" : "symmetric";
      throw new IllegalStateException(
          what + " needs every state, and " + setting + " leaves some out");
    }
  }

  public void report(long cost, long size, long total) {
    if (listener != null) {
      listener.settled(cost, size, total);
    }
  }
}
