package breadth.toolkit.solve;

import breadth.search.Frontier;
import breadth.toolkit.draw.SearchLayers;
import java.util.List;

/** Both sides of a bidirectional search, the smaller advancing, until they touch. */
final class MeetingLayers<S> implements SearchLayers<S> {
  private final Frontier<S> forward;
  private final Frontier<S> backward;

  private int layers;
  private boolean isBackward;
  private boolean met;

  MeetingLayers(Frontier<S> forward, Frontier<S> backward) {
    this.forward = forward;
    this.backward = backward;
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
    return List.copyOf(side().states());
  }

  @Override
  public long cost() {
    return side().layer().cost();
  }

  @Override
  public boolean isBackward() {
    return isBackward;
  }

  private Frontier<S> side() {
    return isBackward ? backward : forward;
  }
}
