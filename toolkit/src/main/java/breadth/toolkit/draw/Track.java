package breadth.toolkit.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An answer, step by step. */
public final class Track {
  /** What can be wrong with a step. */
  public enum Fault {
    /** No best solution begins with the steps up to this one. */
    ASTRAY,
    /** Where any route will do: no solution at all begins with them. */
    LOST,
    /** A best route parts from the one that the tie-break picks. */
    OTHER,
    ILLEGAL,
    /** It prints a wrong number. */
    WRONG
  }

  private final JsonFields fields = new JsonFields();
  private final List<JsonFields> faults = new ArrayList<>();

  public Track(int steps) {
    fields.with("steps", steps).with("faults", faults);
  }

  /** Where the pieces are at the start and after each step. */
  public Track through(List<int[]> poses) {
    int width = poses.get(0).length;
    int[] numbers = poses.stream().flatMapToInt(Arrays::stream).toArray();
    return with("poseWidth", width).with("poses", DeltaEncoding.of(numbers, width));
  }

  /** Marks a step, counted from 1. Faults are marked in the order of their steps. */
  public Track mark(int step, Fault fault) {
    faults.add(
        new JsonFields().with("step", step).with("kind", fault.name().toLowerCase(Locale.ROOT)));
    return this;
  }

  public Track with(String name, Object value) {
    fields.with(name, value);
    return this;
  }

  public JsonFields fields() {
    return fields;
  }
}
