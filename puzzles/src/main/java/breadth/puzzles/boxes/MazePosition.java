package breadth.puzzles.boxes;

import breadth.puzzle.Cell;

/** Where the person and the box are. */
record MazePosition(Cell person, Cell box) {}
