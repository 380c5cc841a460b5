package breadth.toolkit.solve;

import breadth.search.Frontier;
import breadth.toolkit.draw.SearchLayers;
import java.util.List;

/** Both sides of a bidirectional search, the smaller advancing, until they touch. */
final class MeetingLayers<S, K> implements SearchLayers<S> {
  private final Frontier<K> forward;
  private final Frontier<K> backward;
  private final Keys<S, K> keys;
  private int layers;
  private boolean isBackward;
  private boolean met;

  MeetingLayers(Frontier<K> forward, Frontier<K> backward, Keys<S, K> keys) {
    this.forward = forward;
    this.backward = backward;
    this.keys = keys;
  }

  @Override
  public boolean advance() {
    isBackward = layers == 1 || (layers > 1 && backward.layer().size() < forward.layer().size());
    if (met || !side().advance()) {
      return false;
    }
    met = layers++ > 0 && side().touches(isBackward ? forward : backward).isPresent();
    return true;
  }

  @Override
  public List<S> states() {
    return side().states().stream().map(keys::state).toList();
  }

  @Override
  public long cost() {
    return side().layer().cost();
  }

  @Override
  public boolean isBackward() {
    return isBackward;
  }

  private Frontier<K> side() {
    return isBackward ? backward : forward;
  }
}
