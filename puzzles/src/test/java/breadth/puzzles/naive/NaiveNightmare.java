package breadth.puzzles.naive;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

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

  /**
   * The turns of the best route that is printed. Each keeps the first walk to every cell, and the
   * first walk to end on a cell of the other's decides where they meet.
   */
  public String route() {
    int seconds = seconds();
    List<Map<Cell, String>> walks =
        Stream.of("M", "G")
            .<Map<Cell, String>>map(who -> new LinkedHashMap<>(Map.of(Cell.first(rows, who), "")))
            .toList();
    for (int turn = 0; ; turn++) {
      int second = turn / 4 + 1;
      Map<Cell, String> own = walks.get(turn % 4 / 3);
      for (Cell from : List.copyOf(own.keySet())) {
        for (int way = 0; way < 4 && isFree(from, second); way++) {
          Cell next = from.plus(Cell.STEPS.get(way));
          if (isFree(next, second)
              && own.putIfAbsent(next, own.get(from) + "UDLR".charAt(way)) == null
              && walks.get(1 - turn % 4 / 3).containsKey(next)) {
            return inTurns(walks.get(0).get(next), walks.get(1).get(next), seconds);
          }
        }
      }
    }
  }

  private static String inTurns(String his, String hers, int seconds) {
    String waits = ".".repeat(3 * seconds);
    StringBuilder turns = new StringBuilder();
    for (int i = 0; i < seconds; i++) {
      turns.append(his + waits, 3 * i, 3 * i + 3).append((hers + waits).charAt(i));
    }
    return turns.toString();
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
