package breadth.search.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The best routes in dictionary order, by depth-first search along tight moves. No route visits a
 * state twice, and from one route to the next no dead end is entered twice for the same path.
 */
public final class RouteIterator implements Iterator<RouteIterator.Path> {
  /** A route's states, and for each move its place among those that the space lists. */
  public static final class Path {
    public final long[] codes;
    public final int[] places;

    Path(long[] codes, int[] places) {
      this.codes = codes;
      this.places = places;
    }
  }

  private final Layers<?> layers;
  private final TightMoves tight;
  private final @Nullable BitSet onBestRoutes;
  private final MoveBuffer moves = MoveBuffer.withDetails();

  /** The first frame holds the starts; each other one, a state on the path. */
  private final List<Frame> path = new ArrayList<>();

  private final BitSet onPath = new BitSet();

  /** Positions from which no goal can be reached without crossing the path. */
  private final BitSet deadEnds = new BitSet();

  /** How many of the frames were part of the last route. */
  private int framesOfLastRoute;

  private @Nullable Path next;

  /** Knowing the positions on best routes saves time from the second route on. */
  public RouteIterator(TightMoves tight, @Nullable BitSet onBestRoutes) {
    layers = tight.layers;
    this.tight = tight;
    this.onBestRoutes = onBestRoutes;
    path.add(new Frame(SearchTree.NO_PARENT, tight.starts));
  }

  @Override
  public boolean hasNext() {
    layers.budget.resume();
    while (next == null) {
      Frame frame = path.get(path.size() - 1);
      if (frame.taken < frame.moves.length) {
        enter(TightMoves.target(frame.moves[frame.taken++]));
      } else if (path.size() > 1) {
        leave();
      } else {
        return false;
      }
    }
    return true;
  }

  @Override
  public Path next() {
    Path route = hasNext() ? next : null;
    if (route == null) {
      throw new NoSuchElementException();
    }
    next = null;
    return route;
  }

  private void enter(int position) {
    if (onPath.get(position)
        || deadEnds.get(position)
        || (onBestRoutes != null && !onBestRoutes.get(position))) {
      return;
    }
    path.add(new Frame(position, tight.from(position, moves)));
    onPath.set(position);
    if (tight.goals.get(position)) {
      framesOfLastRoute = path.size();
      next = routeAlongPath();
    }
  }

  private void leave() {
    int position = path.remove(path.size() - 1).position;
    onPath.clear(position);
    if (path.size() < framesOfLastRoute) {
      // This state leads to a goal, so those that it cut off may now do so too.
      framesOfLastRoute = path.size();
      deadEnds.clear();
    } else {
      deadEnds.set(position);
    }
  }

  private Path routeAlongPath() {
    layers.budget.checkClock();
    long[] codes = new long[path.size() - 1];
    int[] places = new int[codes.length - 1];
    for (int step = 0; step < codes.length; step++) {
      Frame frame = path.get(step + 1);
      codes[step] = layers.tree.states.get(frame.position);
      if (step < places.length) {
        places[step] = TightMoves.place(frame.moves[frame.taken - 1]);
      }
    }
    return new Path(codes, places);
  }

  /** A state on the path, and how many of its tight moves have been taken. */
  private static final class Frame {
    final int position;
    final long[] moves;
    int taken;

    Frame(int position, long[] moves) {
      this.position = position;
      this.moves = moves;
    }
  }
}
