package breadth.puzzle;

import java.util.List;

/** The steps on a grid. */
public enum Direction {
  UP("U", -1, 0, 0),
  DOWN("D", 1, 0, 0),
  LEFT("L", 0, -1, 0),
  RIGHT("R", 0, 1, 0),
  UP_LEFT("UL", -1, -1, 0),
  UP_RIGHT("UR", -1, 1, 0),
  DOWN_LEFT("DL", 1, -1, 0),
  DOWN_RIGHT("DR", 1, 1, 0),
  PREVIOUS_LAYER("<", 0, 0, -1),
  NEXT_LAYER(">", 0, 0, 1);

  /** Up, down, left and right. */
  public static final List<Direction> FOUR = List.of(UP, DOWN, LEFT, RIGHT);

  public static final List<Direction> DIAGONALS = List.of(UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT);

  /** Up, down, left and right, and then the four diagonals. */
  public static final List<Direction> EIGHT =
      List.of(UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT);

  /** Up, down, left and right, and then the previous and the next layer. */
  public static final List<Direction> SIX =
      List.of(UP, DOWN, LEFT, RIGHT, PREVIOUS_LAYER, NEXT_LAYER);

  final int down;
  final int right;
  final int deeper;
  private final String letter;

  Direction(String letter, int down, int right, int deeper) {
    this.letter = letter;
    this.down = down;
    this.right = right;
    this.deeper = deeper;
  }

  /** A name for the move: U, D, L or R; two of those for a diagonal; &lt; or &gt; for a layer. */
  public String letter() {
    return letter;
  }

  /** A quarter turn clockwise. */
  public Direction turnRight() {
    return switch (this) {
      case UP -> RIGHT;
      case RIGHT -> DOWN;
      case DOWN -> LEFT;
      case LEFT -> UP;
      case UP_LEFT -> UP_RIGHT;
      case UP_RIGHT -> DOWN_RIGHT;
      case DOWN_RIGHT -> DOWN_LEFT;
      case DOWN_LEFT -> UP_LEFT;
      case PREVIOUS_LAYER, NEXT_LAYER -> this;
    };
  }

  /** A quarter turn anticlockwise. */
  public Direction turnLeft() {
    return turnRight().turnRight().turnRight();
  }

  public Direction opposite() {
    return switch (this) {
      case PREVIOUS_LAYER -> NEXT_LAYER;
      case NEXT_LAYER -> PREVIOUS_LAYER;
      default -> turnRight().turnRight();
    };
  }
}
