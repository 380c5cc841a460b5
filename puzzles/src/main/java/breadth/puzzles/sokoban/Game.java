package breadth.puzzles.sokoban;

import java.util.BitSet;
import java.util.Optional;

/** A level being played, one step at a time. */
final class Game {
  /** Steps in the order of {@code Direction}; a push is written as a capital. */
  static final String STEPS = "udlr";

  private final Warehouse level;
  private final int[] steps;
  private final BitSet boxes = new BitSet();
  private final StringBuilder route = new StringBuilder();
  private int player;
  private int offGoal;

  Game(Warehouse level) {
    this.level = level;
    steps = level.grid().steps();
    player = level.player();
    level.boxes().forEach(box -> setBox(box, true));
  }

  /** Takes a step given in either case, or says why it cannot be taken. */
  Optional<String> step(char letter) {
    int direction = STEPS.indexOf(Character.toLowerCase(letter));
    int to = player + steps[direction];
    boolean pushes = boxes.get(to);
    if (level.isWall(to)) {
      return Optional.of("walks into the wall at " + level.grid().name(to));
    }
    if (pushes) {
      int beyond = to + steps[direction];
      if (level.isWall(beyond) || boxes.get(beyond)) {
        String obstacle = boxes.get(beyond) ? "another box" : "the wall";
        return Optional.of("pushes a box into " + obstacle + " at " + level.grid().name(beyond));
      }
      setBox(to, false);
      setBox(beyond, true);
    }
    player = to;
    route.append(pushes ? Character.toUpperCase(letter) : Character.toLowerCase(letter));
    return Optional.empty();
  }

  boolean isSolved() {
    return offGoal == 0 && !level.stranded();
  }

  int boxesOffGoal() {
    return offGoal;
  }

  int player() {
    return player;
  }

  /** The steps so far, with exactly the pushes in capitals. */
  String route() {
    return route.toString();
  }

  private void setBox(int cell, boolean there) {
    boxes.set(cell, there);
    if (!level.isGoal(cell)) {
      offGoal += there ? 1 : -1;
    }
  }
}
