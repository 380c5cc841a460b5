package breadth.puzzles.view;

import breadth.puzzles.json.Fields;
import breadth.search.Frontier;
import breadth.search.StoppedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search, as the frame in which it first settled each place. A frame is a layer, or half of one.
 * A place has a slot in each plane: one for each posture, side or person.
 */
public final class Trace {
  private static final int NEVER = -1;

  /** Unlike first arrivals, later ones are not bounded by the size of the board. */
  private static final int MOST_RETURNS = 300_000;

  private final Places places;
  private final int[] first;
  private final int[] latest;
  private final List<Long> sizes = new ArrayList<>(List.of(0L));

  /** Frame and slot, in pairs, of states that share their slot with one from an earlier frame. */
  private final List<Integer> returns = new ArrayList<>();

  private final Fields notes = new Fields();
  private @Nullable StoppedException stop;
  private boolean cut;

  public Trace(Places places, int planes) {
    this.places = places;
    first = new int[planes * places.count()];
    Arrays.fill(first, NEVER);
    latest = first.clone();
  }

  /**
   * Advances a search to its end, or through the first layer that holds a goal.
   *
   * @param mark is given each state and its frame, to {@link #settle} its places
   */
  public <S> Trace follow(Frontier<S> frontier, Predicate<S> isGoal, ObjIntConsumer<S> mark) {
    return during(
        () -> {
          boolean found = false;
          for (int frame = 0; !found && !cut && frontier.advance(); frame++) {
            for (S state : frontier.states()) {
              mark.accept(state, frame);
              found |= isGoal.test(state);
            }
            count(frame, frontier.layer().size());
            cut = !found && returns.size() > 2 * MOST_RETURNS;
          }
        });
  }

  /** Runs a search that writes to this trace. If a limit stops it, what it wrote is kept. */
  public Trace during(Runnable search) {
    try {
      search.run();
    } catch (StoppedException stopped) {
      stop = stopped;
      cut = true;
    }
    return this;
  }

  /** Whether the search goes on beyond what is recorded. */
  public boolean isCut() {
    return cut;
  }

  /** Throws what stopped the search, if a limit did. */
  public void requireWhole() {
    if (stop != null) {
      throw stop;
    }
  }

  public void settle(int frame, int plane, int cell) {
    int slot = plane * places.count() + places.of(cell);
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
        .with("places", places.count())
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
