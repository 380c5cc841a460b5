package breadth.puzzle.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An answer, step by step. */
public final class Track {
  /** What can be wrong with a step. */
  public enum Fault {
    /** No best solution begins with the steps up to this one. */
    ASTRAY,
    ILLEGAL,
    /** It prints a wrong number. */
    WRONG
  }

  private final Fields fields = new Fields();
  private final List<Fields> faults = new ArrayList<>();

  public Track(int steps) {
    fields.with("steps", steps).with("faults", faults);
  }

  /** What a best solution costs, such as "7 moves". */
  public Track costing(String cost) {
    return with("cost", cost);
  }

  /**
   * Where the pieces are at the start and after each step. Each number is kept as its change since
   * the pose before, which compresses well.
   */
  public Track through(List<int[]> poses) {
    int width = poses.get(0).length;
    int[] changes = new int[poses.size() * width];
    for (int i = 0; i < changes.length; i++) {
      int before = i < width ? 0 : poses.get(i / width - 1)[i % width];
      changes[i] = poses.get(i / width)[i % width] - before;
    }
    return with("poseWidth", width).with("poses", changes);
  }

  /** Marks a step, counted from 1. Faults are marked in the order of their steps. */
  public Track mark(int step, Fault fault) {
    faults.add(new Fields().with("step", step).with("kind", fault.name().toLowerCase(Locale.ROOT)));
    return this;
  }

  public Track with(String name, Object value) {
    fields.with(name, value);
    return this;
  }

  public Fields fields() {
    return fields;
  }
}
