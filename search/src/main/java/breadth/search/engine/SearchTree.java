package breadth.search.engine;

import breadth.search.table.IntList;
import breadth.search.table.LongList;

/**
 * The settled states in order of settling. It is the search's queue and, when routes are kept, its
 * history: each state's parent, and where each layer ends.
 */
public final class SearchTree {
  public static final int NO_PARENT = -1;

  final boolean keepsRoutes;
  public final LongList states = new LongList();
  final IntList parents = new IntList();
  private final IntList layerEnds = new IntList();
  private final LongList layerCosts = new LongList();

  SearchTree(boolean keepsRoutes) {
    this.keepsRoutes = keepsRoutes;
  }

  public long size() {
    return states.size();
  }

  void addAll(StateBuffer fresh) {
    if (keepsRoutes) {
      if (size() + fresh.size > Integer.MAX_VALUE) {
        throw new OutOfMemoryError("more states than a route can be traced through");
      }
      parents.addAll(fresh.parents, fresh.size);
    }
    states.addAll(fresh.states, fresh.size);
  }

  /** Ends the newest layer. Without routes, only it and the layer before are still needed. */
  void closeLayer(long previousStart, long cost) {
    if (keepsRoutes) {
      layerEnds.add((int) size());
      layerCosts.add(cost);
    } else {
      states.forgetBefore(previousStart);
    }
  }

  public int layers() {
    return (int) layerCosts.size();
  }

  public int layerEnd(int layer) {
    return layerEnds.get(layer);
  }

  long layerCost(int layer) {
    return layerCosts.get(layer);
  }

  public int layerOf(int position) {
    int low = 0;
    for (int high = layers() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (position < layerEnd(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The parent of the state at this position. A start stands in for its own. */
  long parentOf(int position) {
    int parent = parents.get(position);
    return states.get(parent == NO_PARENT ? position : parent);
  }

  /** The codes from a start to the state at this position. */
  public long[] pathTo(long position) {
    int length = 0;
    for (int at = (int) position; at != NO_PARENT; at = parents.get(at)) {
      length++;
    }
    long[] path = new long[length];
    for (int at = (int) position; at != NO_PARENT; at = parents.get(at)) {
      path[--length] = states.get(at);
    }
    return path;
  }

  long bytes() {
    return states.bytes() + parents.bytes() + layerEnds.bytes() + layerCosts.bytes();
  }
}
