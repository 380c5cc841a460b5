package breadth.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Everything that a {@link Search} has been told. A search changes only a copy, and only once. */
final class Settings<S> {
  final Coding<S> coding;
  @Nullable Iterable<? extends S> starts;
  Costs costs = Costs.UNIT;
  @Nullable Heuristic<S> heuristic;
  Limits limits = Limits.defaults();
  long within = Long.MAX_VALUE;
  int threads = 1;
  @Nullable Consumer<? super Layer> listener;

  Settings(Coding<S> coding) {
    this.coding = coding;
  }

  Settings<S> copy() {
    Settings<S> copy = new Settings<>(coding);
    copy.starts = starts;
    copy.costs = costs;
    copy.heuristic = heuristic;
    copy.limits = limits;
    copy.within = within;
    copy.threads = threads;
    copy.listener = listener;
    return copy;
  }

  Iterable<? extends S> starts() {
    if (starts == null) {
      throw new IllegalStateException("the search has no start: call from or fromAll first");
    }
    return starts;
  }

  /** For a search with a goal, the edge of {@code within} is a limit: the goal may lie beyond. */
  Settings<S> withGoal() {
    Settings<S> copy = copy();
    copy.limits = limits.maxCost(Math.min(limits.cost, within));
    copy.within = Long.MAX_VALUE;
    return copy;
  }

  /** For a question that reads the starts twice: an iterable need not give them twice. */
  Settings<S> withListedStarts() {
    List<S> listed = new ArrayList<>();
    for (S start : starts()) {
      listed.add(start);
    }
    Settings<S> copy = copy();
    copy.starts = listed;
    return copy;
  }

  /** For a question about every state: a heuristic would leave out its dead ends. */
  Settings<S> unguided() {
    Settings<S> copy = copy();
    copy.heuristic = null;
    return copy;
  }

  Settings<S> silent() {
    Settings<S> copy = copy();
    copy.listener = null;
    return copy;
  }

  boolean isPlain() {
    return costs == Costs.UNIT && heuristic == null;
  }

  void requirePlain(String what) {
    if (!isPlain()) {
      throw new IllegalStateException(what + " needs moves that all cost 1, and no heuristic");
    }
  }

  void report(long cost, long size, long total) {
    if (listener != null) {
      listener.accept(new Layer(cost, size, total));
    }
  }
}
