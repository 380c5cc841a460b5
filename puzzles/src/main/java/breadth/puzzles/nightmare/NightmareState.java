package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;

/**
 * Where the two are after so many turns. A second is the boy's three turns, then the girl's one.
 */
record NightmareState(Cell boy, Cell girl, int turns) {
  static final int TURNS_PER_SECOND = HauntedMaze.BOY_PACE + HauntedMaze.GIRL_PACE;

  /** The second of the next turn, from 1. */
  int second() {
    return turns / TURNS_PER_SECOND + 1;
  }

  boolean isBetweenSeconds() {
    return turns % TURNS_PER_SECOND == 0;
  }

  boolean isBoysTurn() {
    return turns % TURNS_PER_SECOND < HauntedMaze.BOY_PACE;
  }

  Cell walker() {
    return isBoysTurn() ? boy : girl;
  }

  NightmareState walkedTo(Cell cell) {
    return isBoysTurn()
        ? new NightmareState(cell, girl, turns + 1)
        : new NightmareState(boy, cell, turns + 1);
  }
}
