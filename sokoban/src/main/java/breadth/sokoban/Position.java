package breadth.sokoban;

import breadth.puzzle.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Where the player is, and the boxes in reading order. */
record Position(Cell player, List<Cell> boxes) {
  static final Comparator<Cell> READING_ORDER =
      Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

  boolean hasBox(Cell cell) {
    return Collections.binarySearch(boxes, cell, READING_ORDER) >= 0;
  }

  /** After the player steps onto a box's cell, and the box goes on to another. */
  Position pushed(Cell box, Cell to) {
    List<Cell> moved = new ArrayList<>(boxes);
    moved.set(Collections.binarySearch(boxes, box, READING_ORDER), to);
    moved.sort(READING_ORDER);
    return new Position(box, List.copyOf(moved));
  }
}
