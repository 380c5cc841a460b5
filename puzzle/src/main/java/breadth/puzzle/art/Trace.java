package breadth.puzzle.art;

import breadth.search.StoppedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * A search, as the frame in which it first settled each place. A frame is a layer, or half of one.
 * A place has a slot in each plane: one for each posture, side or person.
 */
public final class Trace {
  private static final int NEVER = -1;

  /** Unlike first arrivals, later ones are not bounded by the size of the board. */
  private static final int MOST_RETURNS = 300_000;

  private final int places;
  private final int[] first;
  private final int[] latest;
  private final List<Long> sizes = new ArrayList<>(List.of(0L));

  /** Frame and slot, in pairs, of states that share their slot with one from an earlier frame. */
  private final List<Integer> returns = new ArrayList<>();

  private final Fields notes = new Fields();

  private boolean cut;

  public Trace(Places places, int planes) {
    this.places = places.count();
    first = new int[planes * places.count()];
    Arrays.fill(first, NEVER);
    latest = first.clone();
  }

  /**
   * Advances a search to its end, with a frame for each layer.
   *
   * @param mark is given each state and its frame, to {@link #settle} its places
   */
  public <S> Trace follow(SearchLayers<S> layers, ObjIntConsumer<S> mark) {
    List<Long> costs = new ArrayList<>();
    List<Boolean> backward = new ArrayList<>();
    with("costs", costs).with("backward", backward);
    return during(
        () -> {
          for (int frame = 0; layers.advance(); frame++) {
            if (returns.size() > 2 * MOST_RETURNS) {
              cut = true;
              return;
            }
            for (S state : layers.states()) {
              mark.accept(state, frame);
            }
            count(frame, layers.states().size());
            costs.add(layers.cost());
            backward.add(layers.isBackward());
          }
        });
  }

  /** Runs a search that writes to this trace. If a limit stops it, what it wrote is kept. */
  public Trace during(Runnable search) {
    try {
      search.run();
    } catch (StoppedException stopped) {

      cut = true;
    }
    return this;
  }

  public void settle(int frame, int plane, int place) {
    int slot = plane * places + place;
    if (first[slot] == NEVER) {
      first[slot] = frame;
    } else if (latest[slot] != frame) {
      returns.add(frame);
      returns.add(slot);
    }
    latest[slot] = frame;
  }

  /** Adds to the number of states in a frame. */
  public void count(int frame, long states) {
    while (sizes.size() <= frame) {
      sizes.add(0L);
    }
    sizes.set(frame, sizes.get(frame) + states);
  }

  /** Adds something that only this puzzle's page reads. */
  public Trace with(String name, Object note) {
    notes.with(name, note);
    return this;
  }

  public Fields fields() {
    return new Fields()
        .with("places", places)
        .with("first", differences())
        .with("returns", returns)
        .with("sizes", sizes)
        .with("cut", cut)
        .withAll(notes);
  }

  /**
   * Neighbours are settled at about the same time, so differences compress far better than frames.
   * 0 is a slot never settled; 1, 2, 3, 4 ... differ from the last settled one by 0, -1, 1, -2 ...
   */
  private int[] differences() {
    int[] codes = new int[first.length];
    int previous = 0;
    for (int slot = 0; slot < first.length; slot++) {
      if (first[slot] != NEVER) {
        int change = first[slot] - previous;
        codes[slot] = change < 0 ? -2 * change : 2 * change + 1;
        previous = first[slot];
      }
    }
    return codes;
  }
}
