package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.function.IntUnaryOperator;

/**
 * Endgames by moves, a step at a time. A bound on pushes says nothing of the walking, which is most
 * of a solution's moves.
 */
final class EndgamesByMoves extends Endgames {
  /** A table's entry is one of these, or one more than the moves. */
  private static final char UNSEEN = 0;

  private static final char BLOCKED = Character.MAX_VALUE;

  /** The deepest layer whose steps back the entries can count. */
  static final int MOST_DEPTH = BLOCKED - 3;

  /** For each set of boxes, an entry for each square and then the wall. */
  private final char[] table;

  private final int width;
  private final int[] boxes;
  private final PlayerReach walks;

  EndgamesByMoves(Floor floor, BoxSetIndex sets, WorkMeter meter) {
    super(floor, sets, meter);
    width = floor.size + 1;
    table = new char[sets.count() * width];
    boxes = new int[sets.boxes];
    walks = new PlayerReach(floor);
    sets.forEachOnGoals(floor, this::startFrom);
  }

  @Override
  int cost(int set, int player) {
    char entry = table[set * width + player];
    return entry == UNSEEN ? UNKNOWN : entry - 1;
  }

  @Override
  IntUnaryOperator pushCosts(MutablePosition position) {
    walks.from(position.player, position.blocked);
    return behind -> walks.steps(behind) + 1;
  }

  @Override
  long tableBytes() {
    return 2L * table.length;
  }

  /** The player came from a free neighbour, and may have pushed the box that is now opposite. */
  @Override
  void stepBack(int set, int player) {
    meter.spendSteps(24);
    int row = set * width;
    for (int direction = 0; direction < Steps.COUNT; direction++) {
      int before = floor.next(player, direction);
      if (table[row + before] != BLOCKED) {
        reach(set, before);
        int box = floor.behind(player, direction);
        if (box != floor.wall && table[row + box] == BLOCKED) {
          sets.squares(set, boxes);
          reach(open(sets.numberAfter(boxes, box, player)), before);
        }
      }
    }
  }

  private void startFrom(int[] solved) {
    meter.spendSteps(width);
    int set = open(sets.number(solved));
    for (int player = 0; player < floor.size; player++) {
      reach(set, player);
    }
  }

  /** A set's boxes are marked in its entries when it first turns up. */
  private int open(int set) {
    int row = set * width;
    if (table[row + floor.wall] == UNSEEN) {
      table[row + floor.wall] = BLOCKED;
      sets.squares(set, boxes);
      for (int box : boxes) {
        table[row + box] = BLOCKED;
      }
    }
    return set;
  }

  private void reach(int set, int player) {
    if (table[set * width + player] == UNSEEN) {
      table[set * width + player] = (char) (depth() + 2);
      queue(set, player);
    }
  }
}
