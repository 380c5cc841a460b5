package breadth.sokoban.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fills a table of endgames as far as the start, and then searches just the best routes. */
final class TableProof implements ExhaustiveTask {
  private static final int MOST_SETS = 1 << 25;
  private static final int MOST_POSITIONS = 1 << 27;
  private static final int MOST_ENDS = 300_000;

  private final DirectedLevel level;
  private final Measure measure;
  private final WorkMeter meter;
  private final BoxSetIndex sets;
  private final BestFirst search;
  private @Nullable Endgames table;

  /** The table must {@link #fits fit}. */
  TableProof(LowerBound bound, Measure measure, BestRoute best, WorkMeter meter) {
    level = bound.level;
    this.measure = measure;
    this.meter = meter;
    sets = new BoxSetIndex(level.floor, bound.lone, level.boxes.length);
    search = new BestFirst(bound, measure, best, meter);
  }

  static boolean fits(LowerBound bound, Measure measure) {
    Floor floor = bound.level.floor;
    int boxes = bound.level.boxes.length;
    double sets = BoxSetIndex.choose(bound.lone.liveSquares(), boxes);
    return Arrays.stream(bound.level.boxes).allMatch(bound.lone::isAlive)
        && BoxSetIndex.choose(floor.goals.length, boxes) <= MOST_ENDS
        && (measure == Measure.MOVES
            ? sets * (floor.size + 1) <= MOST_POSITIONS
            : sets <= MOST_SETS);
  }

  int sets() {
    return sets.count();
  }

  @Override
  public boolean advance(int work) {
    if (table == null) {
      table =
          measure == Measure.MOVES
              ? new EndgamesByMoves(level.floor, sets, meter)
              : new EndgamesByPushes(level.floor, sets, meter);
    }
    if (costAtStart(table) != Endgames.UNKNOWN) {
      return search.within(table).advance(work);
    }
    for (long end = meter.work() + work; meter.work() < end; ) {
      if (isTooDeep(table)) {
        return search.advance(work);
      }
      if (!table.advance()) {
        return costAtStart(table) != Endgames.UNKNOWN;
      }
    }
    return true;
  }

  @Override
  public Measure measure() {
    return measure;
  }

  @Override
  public long lowerBound() {
    if (table == null) {
      return 0;
    }
    return costAtStart(table) == Endgames.UNKNOWN ? table.depth() : costAtStart(table);
  }

  @Override
  public long bytes() {
    long bytesOfSet = measure == Measure.MOVES ? 2L * (level.floor.size + 1) : 4;
    return search.bytes() + (table == null ? bytesOfSet * sets.count() : table.bytes());
  }

  private int costAtStart(Endgames endgames) {
    return endgames.cost(sets.number(level.boxes), level.player);
  }

  private static boolean isTooDeep(Endgames endgames) {
    return endgames instanceof EndgamesByMoves && endgames.depth() == EndgamesByMoves.MOST_DEPTH;
  }
}
