package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Limits;
import java.util.Arrays;

/**
 * The true number of moves from each position, by playing backwards from the goals a step at a
 * time. A bound on pushes says nothing of the walking, which is most of a solution's moves; this
 * leaves the search only the best routes to choose among.
 */
final class MovesLeft implements Bound {
  /** A table's entry is one of these, or one more than the moves. */
  private static final char UNSEEN = 0;

  private static final char BLOCKED = Character.MAX_VALUE;

  /** The most layers that the entries can count. */
  static final int MOST_MOVES = BLOCKED - 2;

  private static final int STEPS_BETWEEN_CHECKS = 4096;

  private final Floor floor;
  private final Sets sets;
  private final Limits limits;

  /** For each set of boxes, an entry for each square and then the wall. */
  private final char[] table;

  private final int width;
  private final int[] squares;
  private int[] layer = new int[64];
  private int size;
  private int moves;
  private int[] boxes = {};

  MovesLeft(Floor floor, Sets sets, Limits limits) {
    this.floor = floor;
    this.sets = sets;
    this.limits = limits;
    width = floor.size + 1;
    limits.check(2L * sets.count() * width);
    table = new char[sets.count() * width];
    squares = new int[sets.boxes];
    sets.forEachOnGoals(
        floor,
        solved -> {
          int row = open(sets.number(solved));
          for (int player = 0; player < floor.size; player++) {
            reach(row + player);
          }
        });
  }

  /**
   * Settles the positions that are one move further from solved. False if there were none to try.
   */
  boolean advance() {
    int[] last = Arrays.copyOf(layer, size);
    size = 0;
    moves++;
    for (int i = 0; i < last.length; i++) {
      if (i % STEPS_BETWEEN_CHECKS == 0) {
        limits.check(bytes());
      }
      stepBack(last[i]);
    }
    return last.length > 0;
  }

  /** Every position that needs this many moves, or fewer, is settled. */
  int layers() {
    return moves;
  }

  long bytes() {
    return 2L * table.length + 8L * layer.length;
  }

  /**
   * The player came from a free neighbour, and may have pushed the box that is now on the far side.
   */
  private void stepBack(int position) {
    int player = position % width;
    int row = position - player;
    for (int direction = 0; direction < Steps.COUNT; direction++) {
      int before = floor.next(player, direction);
      if (table[row + before] != BLOCKED) {
        reach(row + before);
        int box = floor.behind(player, direction);
        if (box != floor.wall && table[row + box] == BLOCKED) {
          sets.squares(position / width, squares);
          reach(open(sets.numberAfter(squares, box, player)) + before);
        }
      }
    }
  }

  /** Where a set's entries start. Its boxes are marked in them when it first turns up. */
  private int open(int set) {
    int row = set * width;
    if (table[row + floor.wall] == UNSEEN) {
      table[row + floor.wall] = BLOCKED;
      sets.squares(set, squares);
      for (int box : squares) {
        table[row + box] = BLOCKED;
      }
    }
    return row;
  }

  private void reach(int position) {
    if (table[position] == UNSEEN) {
      table[position] = (char) (moves + 1);
      if (size == layer.length) {
        layer = Arrays.copyOf(layer, 2 * size);
      }
      layer[size++] = position;
    }
  }

  @Override
  public int of(int[] boxes, int player, byte[] blocked) {
    this.boxes = boxes;
    return moves(sets.number(boxes), player);
  }

  @Override
  public int afterPush(int from, int to, byte[] blocked) {
    return moves(sets.numberAfter(boxes, from, to), from);
  }

  private int moves(int set, int player) {
    char entry = table[set * width + player];
    return entry == UNSEEN ? LOST : entry - 1;
  }

  @Override
  public boolean countsMoves() {
    return true;
  }

  @Override
  public boolean isExact() {
    return true;
  }
}
