package breadth.puzzles.bloxorz;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import breadth.toolkit.read.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A Bloxorz level. A judge's board is one with no declarations.
 *
 * @param bridges those that are on at the start, a bit for each letter from {@code a}
 * @param switches by symbol, split tiles included
 */
record Level(Grid grid, List<String> declarations, int bridges, Map<Character, Switch> switches) {
  static final Legend LEGEND =
      Legend.floor(".E")
          .walls("#")
          .pieces("OX")
          .optional("X")
          .declared("abcdefghijklmnopqrstuvwxyz0123456789ABCDFGHIJKLMNPQRSTUVWYZ");

  /** What a tile does when the block lands on it. */
  sealed interface Switch {}

  /** Changes bridges, given a bit each. A heavy one needs the whole block standing. */
  record Lever(boolean heavy, int on, int off, int toggle) implements Switch {}

  /** Sends the standing block's halves to two cells. The first is the active half. */
  record Split(Cell first, Cell second) implements Switch {}

  static Level plain(Grid grid) {
    return new Level(grid, List.of(), 0, Map.of());
  }

  static boolean isBridge(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
  }

  static int bridge(char letter) {
    return 1 << (letter - 'a');
  }

  boolean isPlain() {
    return declarations.isEmpty();
  }

  Block start() {
    List<Cell> halves = grid.all('X');
    return new Block(halves.get(0), halves.get(halves.size() - 1), bridges);
  }

  /** A cell's terrain. Under the block and the goal it is plain floor. */
  char symbol(Cell cell) {
    return grid.padded().symbol(grid.index(cell));
  }

  boolean isFloor(Cell cell, int bridgesOn) {
    return grid.isOpen(cell)
        && (!isBridge(symbol(cell)) || (bridgesOn & bridge(symbol(cell))) != 0);
  }

  /** The bridges that are on after a landing on a cell. */
  int fire(Cell cell, boolean standing, int bridgesOn) {
    return switches.get(symbol(cell)) instanceof Lever lever && (standing || !lever.heavy)
        ? ((bridgesOn | lever.on) & ~lever.off) ^ lever.toggle
        : bridgesOn;
  }

  /** As if this switch were plain floor. */
  Level without(char symbol) {
    Map<Character, Switch> others = new HashMap<>(switches);
    others.remove(symbol);
    return new Level(grid, declarations, bridges, others);
  }

  boolean hasBorder() {
    List<String> rows = grid.padded().lines();
    String wall = "#".repeat(grid.columns());
    return rows.get(0).equals(wall)
        && rows.get(rows.size() - 1).equals(wall)
        && rows.stream().allMatch(row -> row.startsWith("#") && row.endsWith("#"));
  }

  /** Such as ", with bridges ab on". Nothing, if there are none. */
  String describe(int bridgesOn) {
    String on =
        IntStream.rangeClosed('a', 'z')
            .filter(letter -> (bridgesOn & bridge((char) letter)) != 0)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    return on.isEmpty() ? "" : ", with " + (on.length() == 1 ? "bridge " : "bridges ") + on + " on";
  }

  /** The level with another start. A file can start only a whole block, on plain floor. */
  Optional<String> inputFrom(Block block) {
    if (!block.isWhole()
        || Stream.of(block.active(), block.other())
            .anyMatch(half -> ".X".indexOf(grid.at(half)) < 0)) {
      return Optional.empty();
    }
    StringBuilder rows = new StringBuilder(grid.toString().replace('X', '.'));
    for (Cell half : List.of(block.active(), block.other())) {
      rows.setCharAt(half.row() * (grid.columns() + 1) + half.column(), 'X');
    }
    for (String line : declarations) {
      List<String> words = Words.split(line, 2);
      boolean isOn = (block.bridges() & bridge(words.get(1).charAt(0))) != 0;
      rows.append('\n')
          .append(
              words.get(0).equals("bridge")
                  ? "bridge " + words.get(1) + (isOn ? " on" : " off")
                  : line);
    }
    return Optional.of(grid.rows() + " " + grid.columns() + "\n" + rows + "\n");
  }
}
