package breadth.puzzles.naive;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The whole game, from its rules, read straight off the text each time. */
public record NaiveBloxorz(List<String> rows, List<String> declarations) {
  private record Block(Cell active, Cell other, Set<Character> on) {}

  /** -1 if it is impossible. */
  public int fewestMoves() {
    Set<Block> seen = new HashSet<>();
    List<Block> layer = List.of(start());
    for (int moves = 0; !layer.isEmpty(); moves++) {
      if (layer.stream().anyMatch(this::isWon)) {
        return moves;
      }
      layer =
          layer.stream()
              .flatMap(block -> Stream.of(block, swap(block)))
              .flatMap(block -> Cell.STEPS.stream().map(step -> roll(block, step)))
              .filter(block -> block != null && seen.add(block))
              .toList();
    }
    return -1;
  }

  public boolean isWonBy(String route) {
    Block block = start();
    for (int i = 0; i < route.length() && block != null; i++) {
      block =
          route.charAt(i) == 'S'
              ? swap(block)
              : roll(block, Cell.STEPS.get("UDLR".indexOf(route.charAt(i))));
    }
    return block != null && isWon(block);
  }

  private Block start() {
    List<Cell> cells = Cell.all(rows, "X");
    Set<Character> on = new HashSet<>();
    declarations.stream()
        .filter(line -> line.matches("bridge . on"))
        .forEach(line -> on.add(line.charAt(7)));
    return new Block(cells.get(0), cells.get(cells.size() - 1), on);
  }

  private boolean isWon(Block block) {
    return block.active.equals(block.other) && block.active.in(rows, '#') == 'O';
  }

  private static Block swap(Block block) {
    return new Block(block.other, block.active, block.on);
  }

  private Block roll(Block block, Cell step) {
    Cell a = block.active.plus(step);
    Cell b = block.other.plus(step);
    boolean split = block.active.distance(block.other) > 1;
    if (split) {
      b = block.other;
    } else if (a.equals(b)) {
      b = b.plus(step);
    } else if (a.equals(block.other)) {
      a = b;
    } else if (b.equals(block.active)) {
      b = a;
    }
    List<Cell> landed =
        Stream.of(a, split ? a : b)
            .distinct()
            .sorted(Comparator.comparing(Cell::column).thenComparing(cell -> -cell.row()))
            .toList();
    boolean standing = a.equals(b);
    Set<Character> on = new HashSet<>(block.on);
    for (Cell cell : landed) {
      char symbol = cell.in(rows, '#');
      if (symbol == '#'
          || (Character.isLowerCase(symbol) && !block.on.contains(symbol))
          || (standing && symbol == 'E')) {
        return null;
      }
      for (String line : declarations) {
        String[] words = line.split(" ", -1);
        if (words[1].charAt(0) == symbol && words[0].equals("split") && standing) {
          return new Block(arrival(words[2]), arrival(words[3]), on);
        } else if (words[1].charAt(0) == symbol
            && (words[0].equals("soft") || (words[0].equals("heavy") && standing))) {
          fire(words, on);
        }
      }
    }
    return new Block(a, b, on);
  }

  private static void fire(String[] words, Set<Character> on) {
    for (int i = 2; i < words.length; i += 2) {
      for (char bridge : words[i + 1].toCharArray()) {
        if (words[i].equals("on") || (words[i].equals("toggle") && !on.contains(bridge))) {
          on.add(bridge);
        } else {
          on.remove(bridge);
        }
      }
    }
  }

  private static Cell arrival(String word) {
    String[] parts = word.split(",", -1);
    return new Cell(Integer.parseInt(parts[0]) - 1, Integer.parseInt(parts[1]) - 1);
  }
}
