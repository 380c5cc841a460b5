package breadth.puzzles.sokoban.solver;

import breadth.puzzle.override.Incumbent;
import breadth.search.Costs;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import breadth.search.StoppedException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves one level, by A* under ever better bounds. A table of endgames pays only on a level that
 * is hard enough, so each search is given about as long as the next table would take to build.
 */
public final class Solver {
  /**
   * About how many sets of endgames can be worked through in the time that A* settles one state.
   */
  private static final int SETS_PER_STATE = 16;

  private static final int MOST_SETS_OF_ALL = 1 << 25;
  private static final int MOST_POSITIONS = 1 << 27;
  private static final int MOST_SETS_OF_FEW = 300_000;

  /** A push is looked up once for each few boxes that it is part of. */
  private static final int MOST_LOOK_UPS = 60;

  /** The table of a few boxes is skipped unless that of them all is this many times larger. */
  private static final int LEAST_SAVING = 8;

  private static final int LEAST_PATIENCE = 100;
  private static final int MOST_PATIENCE = 100_000;
  private static final double NO_TABLE = Double.POSITIVE_INFINITY;
  private static final long NO_LIMIT = Long.MAX_VALUE;

  private final Floor floor;
  private final int[] boxes;
  private final int player;
  private final Measure measure;
  private final Limits limits;
  private long lowerBound;

  /**
   * The boxes are in rising order, and no more than the goals. The limits' clock should be running.
   */
  public Solver(Floor floor, int[] boxes, int player, Measure measure, Limits limits) {
    this.floor = floor;
    this.boxes = boxes;
    this.player = player;
    this.measure = measure;
    this.limits = limits;
  }

  /** A best route in LURD: walks in lower case, pushes in capitals. */
  public Outcome<String> solve(Incumbent incumbent) {
    if (floor.areGoals(boxes)) {
      return new Outcome.Found<>("");
    }
    try {
      return escalate(new LoneBox(floor, limits));
    } catch (StoppedException e) {
      return new Outcome.Stopped<>(e.limit(), lowerBound);
    } catch (OutOfMemoryError e) {
      return new Outcome.Stopped<>(Limit.MEMORY, lowerBound);
    }
  }

  private Outcome<String> escalate(LoneBox lone) {
    int few = few(lone);
    double setsOfFew = few > 1 ? Sets.choose(lone.liveSquares(), few) : NO_TABLE;
    double setsOfAll = canTableAll(lone) ? Sets.choose(lone.liveSquares(), boxes.length) : NO_TABLE;
    Outcome<String> outcome =
        search(lone, matching(lone, null), 0, patience(Math.min(setsOfFew, setsOfAll)));
    if (isImpatient(outcome) && setsOfFew < setsOfAll / LEAST_SAVING) {
      outcome = searchWithDeadlocks(lone, few, patience(setsOfAll));
    }
    return isImpatient(outcome) ? searchByPushesOrMovesLeft(lone) : outcome;
  }

  Outcome<String> searchWithDeadlocks(LoneBox lone, int few, long mostStates) {
    Deadlocks deadlocks = new Deadlocks(endgames(lone, few), boxes.length);
    return search(lone, matching(lone, deadlocks), deadlocks.bytes(), mostStates);
  }

  Outcome<String> searchByPushesOrMovesLeft(LoneBox lone) {
    return measure == Measure.MOVES ? searchByMovesLeft(lone) : searchByPushesLeft(lone);
  }

  private boolean canTableAll(LoneBox lone) {
    double sets = Sets.choose(lone.liveSquares(), boxes.length);
    return Sets.choose(floor.goals.length, boxes.length) <= MOST_SETS_OF_FEW
        && (measure == Measure.MOVES
            ? sets * (floor.size + 1) <= MOST_POSITIONS
            : sets <= MOST_SETS_OF_ALL);
  }

  /** How many boxes at a time to table for deadlocks: as many as is affordable. 1 means none. */
  private int few(LoneBox lone) {
    int few = 1;
    while (few + 1 < boxes.length
        && Sets.choose(lone.liveSquares(), few + 1) <= MOST_SETS_OF_FEW
        && Sets.choose(boxes.length - 1, few) <= MOST_LOOK_UPS) {
      few++;
    }
    return few;
  }

  private static long patience(double sets) {
    return sets == NO_TABLE
        ? NO_LIMIT
        : (long) Math.min(sets / SETS_PER_STATE, MOST_PATIENCE) + LEAST_PATIENCE;
  }

  private static boolean isImpatient(Outcome<String> outcome) {
    return outcome instanceof Outcome.Stopped<String> stopped && stopped.limit() == Limit.STATES;
  }

  /**
   * Tables stop at the start's layer: a position that needs more than the start is on no best
   * route.
   */
  private Outcome<String> searchByPushesLeft(LoneBox lone) {
    Endgames endgames = endgames(lone, boxes.length);
    Bound bound = new ExactBound(endgames);
    while (isUnsettled(bound) && endgames.advance()) {
      lowerBound = Math.max(lowerBound, endgames.layers() - 1);
    }
    return search(lone, bound, endgames.bytes(), NO_LIMIT);
  }

  private Outcome<String> searchByMovesLeft(LoneBox lone) {
    MovesLeft table = new MovesLeft(floor, new Sets(floor, lone, boxes.length), limits);
    while (isUnsettled(table) && table.advance()) {
      lowerBound = Math.max(lowerBound, table.layers());
      if (table.layers() == MovesLeft.MOST_MOVES) {
        return search(lone, matching(lone, null), table.bytes(), NO_LIMIT);
      }
    }
    return search(lone, table, table.bytes(), NO_LIMIT);
  }

  private boolean isUnsettled(Bound table) {
    return table.of(boxes, player, new byte[0]) == Bound.LOST;
  }

  private Endgames endgames(LoneBox lone, int count) {
    return new Endgames(floor, new Sets(floor, lone, count), limits);
  }

  private Bound matching(LoneBox lone, @Nullable Deadlocks few) {
    return new MatchingBound(floor, lone, boxes.length, few);
  }

  private Outcome<String> search(LoneBox lone, Bound bound, long tableBytes, long mostStates) {
    PushSpace space = new PushSpace(floor, lone, bound, boxes.length, measure);
    int atStart = space.bound(boxes, player);
    if (atStart == Bound.LOST) {
      return new Outcome.Unreachable<>();
    }
    Outcome<Route<long[]>> outcome =
        Search.ofKeys(space.keys.words, space)
            .costs(Costs.ANY)
            .from(space.key(boxes, player))
            .limits(limits.less(tableBytes).maxStates(mostStates))
            .routeToAny(space::isSolved);
    if (outcome instanceof Outcome.Stopped<Route<long[]>> stopped) {
      lowerBound = Math.max(lowerBound, atStart + stopped.lowerBound());
      return new Outcome.Stopped<>(stopped.limit(), lowerBound);
    }
    return outcome.map(route -> playOut(route.states(), space));
  }

  /** Keys stand for mirror images too, so each push is found again on the real floor. */
  private String playOut(List<long[]> keys, PushSpace space) {
    Position position = new Position(floor, boxes, player);
    for (long[] wanted : keys.subList(1, keys.size())) {
      Push best = new Push();
      space.list(
          position.boxes,
          position.player,
          (box, direction, key, walk, boundChange) -> {
            if (walk < best.walk && Arrays.equals(key, wanted)) {
              best.box = box;
              best.direction = direction;
              best.walk = walk;
            }
          });
      position.push(best.box, best.direction);
    }
    return position.route.toString();
  }

  private static final class Push {
    int box;
    int direction;
    int walk = Integer.MAX_VALUE;
  }
}
