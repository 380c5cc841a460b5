package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;

/**
 * Where the two are after so many turns. A second is the boy's three turns, then the girl's one.
 */
record Moment(Cell boy, Cell girl, int turns) {
  static final int TURNS_PER_SECOND = Park.BOY_PACE + Park.GIRL_PACE;

  /** The second of the next turn, from 1. */
  int second() {
    return turns / TURNS_PER_SECOND + 1;
  }

  boolean isBetweenSeconds() {
    return turns % TURNS_PER_SECOND == 0;
  }

  boolean isBoysTurn() {
    return turns % TURNS_PER_SECOND < Park.BOY_PACE;
  }

  Cell walker() {
    return isBoysTurn() ? boy : girl;
  }

  Moment walkedTo(Cell cell) {
    return isBoysTurn() ? new Moment(cell, girl, turns + 1) : new Moment(boy, cell, turns + 1);
  }
}
