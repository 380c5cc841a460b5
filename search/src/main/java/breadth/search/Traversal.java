package breadth.search;

import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** A frontier's states one by one, advancing it only when a layer runs out. */
final class Traversal<S> implements Iterator<S> {
  private final Frontier<S> frontier;
  private Iterator<S> layer = Collections.emptyIterator();

  Traversal(Frontier<S> frontier) {
    this.frontier = frontier;
  }

  @Override
  public boolean hasNext() {
    if (!layer.hasNext() && frontier.advance()) {
      layer = frontier.states().iterator();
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
}
