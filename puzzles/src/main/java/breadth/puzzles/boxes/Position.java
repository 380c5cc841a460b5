package breadth.puzzles.boxes;

import breadth.puzzle.Cell;

/** Where the person and the box are. */
record Position(Cell person, Cell box) {}
