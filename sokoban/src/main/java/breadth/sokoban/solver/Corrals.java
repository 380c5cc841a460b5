package breadth.sokoban.solver;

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
  private final Detours detours;

  /** For each square, the number of the last corral that it was part of, as floor or as a box. */
  private final int[] corralOf;

  private final int[] members;
  private int corral;
  private int size;
  private int[] pushes;
  private int[] fewest;
  private int pushCount;

  Corrals(DirectedLevel level, Detours detours) {
    floor = level.floor;
    this.detours = detours;
    corralOf = new int[floor.size + 1];
    members = new int[floor.size];
    pushes = new int[Steps.COUNT * level.boxes.length];
    fewest = new int[pushes.length];
  }

  /**
   * How many pushes open the corral that has the fewest; {@link #NONE} if there is no such corral.
   * A push whose detour is more than the slack counts as impossible.
   */
  int find(MutablePosition position, int slack) {
    if (Bits.count(position.region) + position.boxes.length == floor.size) {
      return NONE;
    }
    if (corral > Integer.MAX_VALUE - floor.size) {
      Arrays.fill(corralOf, 0);
      corral = 0;
    }
    int earlier = corral;
    int least = NONE;
    for (int box : position.boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int seed = floor.next(box, direction);
        boolean untried =
            position.isFree(seed) && !position.reaches(seed) && corralOf[seed] <= earlier;
        if (untried && grow(seed, position, slack) && (least == NONE || pushCount < least)) {
          least = pushCount;
          int[] kept = pushes;
          pushes = fewest;
          fewest = kept;
        }
      }
    }
    return least;
  }

  int opening(int i) {
    return fewest[i];
  }

  /** Takes in whatever stands in the way of a fence push. False if one can go outwards. */
  private boolean grow(int seed, MutablePosition position, int slack) {
    corral++;
    size = 0;
    pushCount = 0;
    add(seed);
    boolean needsEveryGoal = position.boxes.length == floor.goals.length;
    boolean mustOpen = false;
    for (int i = 0; i < size; i++) {
      int square = members[i];
      boolean isBox = !position.isFree(square);
      mustOpen |= isBox ? !floor.isGoal[square] : floor.isGoal[square] && needsEveryGoal;
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        if (!isBox) {
          add(floor.next(square, direction));
        } else if (!fence(square, direction, position, slack)) {
          return false;
        }
      }
    }
    return mustOpen;
  }

  /** Deals with one push of one of the corral's boxes. False if it goes outwards. */
  private boolean fence(int box, int direction, MutablePosition position, int slack) {
    int from = floor.behind(box, direction);
    int to = floor.next(box, direction);
    boolean intoOwnBox = !position.isFree(to) && corralOf[to] == corral;
    if (detours.of(DirectedLevel.push(box, direction)) > slack
        || corralOf[from] == corral
        || intoOwnBox) {
      return true;
    }
    if (!position.reaches(from)) {
      add(from);
      return true;
    }
    if (position.reaches(to)) {
      return false;
    }
    add(to);
    if (position.isFree(to)) {
      pushes[pushCount++] = DirectedLevel.push(box, direction);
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
