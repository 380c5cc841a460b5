package breadth.puzzles.naive;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows the whole set of cells where each person could be, second by second. */
public record NaiveNightmare(List<String> rows, List<Cell> ghosts) {
  public NaiveNightmare(List<String> rows) {
    this(rows, Cell.all(rows, "Z"));
  }

  public int seconds() {
    Set<Cell> boy = Set.of(Cell.first(rows, "M"));
    Set<Cell> girl = Set.of(Cell.first(rows, "G"));
    for (int second = 1; !boy.isEmpty() && !girl.isEmpty(); second++) {
      boy = after(boy, 3, second);
      girl = after(girl, 1, second);
      if (!Collections.disjoint(boy, girl)) {
        return second;
      }
    }
    return -1;
  }

  /** Where someone on one of these cells can be at the end of this second. */
  public Set<Cell> after(Set<Cell> before, int pace, int second) {
    Set<Cell> cells = new HashSet<>(before);
    cells.removeIf(cell -> !isFree(cell, second));
    for (int i = 0; i < pace; i++) {
      for (Cell cell : List.copyOf(cells)) {
        Cell.STEPS.stream()
            .map(cell::plus)
            .filter(next -> isFree(next, second))
            .forEach(cells::add);
      }
    }
    return cells;
  }

  private boolean isFree(Cell cell, int second) {
    return cell.in(rows, 'X') != 'X'
        && ghosts.stream().allMatch(ghost -> ghost.distance(cell) > 2 * second);
  }
}
