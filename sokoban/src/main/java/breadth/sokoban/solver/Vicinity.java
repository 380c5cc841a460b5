package breadth.sokoban.solver;

import java.util.Arrays;

/** The positions that differ from one on a route by the places of no more than a few boxes. */
final class Vicinity implements PushFilter {
  private final DirectedLevel level;
  private final int radius;
  private final WorkMeter meter;

  /** The boxes of each position on the route. */
  private final long[][] route;

  /** A push stays in the vicinity if it starts on one of these squares or ends on one of those. */
  private final long[] from;

  private final long[] to;

  Vicinity(DirectedLevel level, int[] pushes, int radius, WorkMeter meter) {
    this.level = level;
    this.radius = radius;
    this.meter = meter;
    from = Bits.none(level.floor);
    to = Bits.none(level.floor);
    route = new long[pushes.length + 1][];
    route[0] = new MutablePosition(level.floor, level.boxes, level.player).boxBits;
    for (int i = 0; i < pushes.length; i++) {
      route[i + 1] = route[i].clone();
      Bits.remove(route[i + 1], DirectedLevel.from(pushes[i]));
      Bits.add(route[i + 1], level.to(pushes[i]));
    }
  }

  @Override
  public int keep(MutablePosition position, int[] pushes, int count) {
    Arrays.fill(from, 0);
    Arrays.fill(to, 0);
    long[] boxes = position.boxBits;
    for (int i = 0; i < route.length; ) {
      meter.spendSteps(2 * boxes.length);
      int away = 0;
      for (int word = 0; word < boxes.length; word++) {
        away += Long.bitCount(boxes[word] & ~route[i][word]);
      }
      if (away < radius) {
        return count;
      }
      for (int word = 0; away == radius && word < boxes.length; word++) {
        from[word] |= boxes[word] & ~route[i][word];
        to[word] |= route[i][word] & ~boxes[word];
      }
      // Each push of the route brings at most one box nearer.
      i += Math.max(1, away - radius);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (Bits.has(from, DirectedLevel.from(pushes[i])) || Bits.has(to, level.to(pushes[i]))) {
        pushes[kept++] = pushes[i];
      }
    }
    return kept;
  }
}
