package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/**
 * Finds a PI-corral: floor that boxes fence off from the player, which must be opened some time,
 * and where every push that could open it goes inwards and can be made now. Making that push first
 * disturbs nothing outside, so some solution with the fewest pushes begins with it. It may walk
 * further, though, so this does not keep the fewest moves.
 */
final class Corrals {
  static final int NONE = -1;

  private final Floor floor;
  private final LoneBox lone;
  private final boolean needsEveryGoal;

  /** For each square, the number of the last corral that it was part of, as floor or as a box. */
  private final int[] corralOf;

  private final int[] members;
  private int corral;
  private int size;
  private int[] pushes;
  private int[] fewest;
  private int pushCount;

  Corrals(Floor floor, LoneBox lone, int boxCount) {
    this.floor = floor;
    this.lone = lone;
    needsEveryGoal = boxCount == floor.goals.length;
    corralOf = new int[floor.size + 1];
    members = new int[floor.size];
    pushes = new int[Steps.COUNT * boxCount];
    fewest = new int[pushes.length];
  }

  /**
   * How many pushes open the corral that has the fewest; {@link #NONE} if there is no such corral.
   */
  int find(int[] boxes, Reach reach, byte[] blocked) {
    if (reach.size() + boxes.length == floor.size) {
      return NONE;
    }
    if (corral > Integer.MAX_VALUE - floor.size) {
      Arrays.fill(corralOf, 0);
      corral = 0;
    }
    int earlier = corral;
    int least = NONE;
    for (int box : boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int seed = floor.next(box, direction);
        boolean untried = blocked[seed] == 0 && !reach.has(seed) && corralOf[seed] <= earlier;
        if (untried && grow(seed, reach, blocked) && (least == NONE || pushCount < least)) {
          least = pushCount;
          int[] kept = pushes;
          pushes = fewest;
          fewest = kept;
        }
      }
    }
    return least;
  }

  int box(int push) {
    return fewest[push] / Steps.COUNT;
  }

  int direction(int push) {
    return fewest[push] % Steps.COUNT;
  }

  /** Takes in whatever stands in the way of a fence push. False if one can go outwards. */
  private boolean grow(int seed, Reach reach, byte[] blocked) {
    corral++;
    size = 0;
    pushCount = 0;
    add(seed);
    boolean mustOpen = false;
    for (int i = 0; i < size; i++) {
      int square = members[i];
      boolean isBox = blocked[square] != 0;
      mustOpen |= isBox ? !floor.isGoal[square] : floor.isGoal[square] && needsEveryGoal;
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        if (!isBox) {
          add(floor.next(square, direction));
        } else if (!fence(square, direction, reach, blocked)) {
          return false;
        }
      }
    }
    return mustOpen;
  }

  /** Deals with one push of one of the corral's boxes. False if it goes outwards. */
  private boolean fence(int box, int direction, Reach reach, byte[] blocked) {
    int from = floor.behind(box, direction);
    int to = floor.next(box, direction);
    boolean intoOwnBox = blocked[to] != 0 && corralOf[to] == corral;
    if (from == floor.wall || !lone.isAlive(to) || corralOf[from] == corral || intoOwnBox) {
      return true;
    }
    if (!reach.has(from)) {
      add(from);
      return true;
    }
    if (reach.has(to)) {
      return false;
    }
    add(to);
    if (blocked[to] == 0) {
      pushes[pushCount++] = Steps.COUNT * box + direction;
    }
    return true;
  }

  private void add(int square) {
    if (square != floor.wall && corralOf[square] != corral) {
      corralOf[square] = corral;
      members[size++] = square;
    }
  }
}
