package breadth.puzzles.bloxorz;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import breadth.puzzles.bloxorz.Level.Lever;
import breadth.puzzles.bloxorz.Level.Split;
import breadth.puzzles.bloxorz.Level.Switch;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the lines under one level's rows, which say what its bridges and switches do. */
final class Declarations {
  private static final List<String> KEYWORDS = List.of("bridge", "soft", "heavy", "split");
  private static final List<String> VERBS = List.of("on", "off", "toggle");

  private static final int MOST_CELLS = 500_000;

  private final Grid level;
  private final PaddedGrid grid;
  private final Lines lines;
  private final List<Piece> undeclared = new ArrayList<>();
  private final List<String> declarations = new ArrayList<>();
  private final Map<Character, Switch> switches = new TreeMap<>();
  private int bridges;

  /** The line being read, and where its last word started and ended. */
  private String line = "";

  private int start;
  private int end;

  Declarations(Grid level, Lines lines) {
    this.level = level;
    grid = level.padded();
    this.lines = lines;
    for (Piece piece : grid.pieces()) {
      if (piece.symbol() != 'X' && piece.symbol() != 'O') {
        undeclared.add(piece);
      }
    }
  }

  Level read() {
    if (!undeclared.isEmpty() && grid.rows() * grid.columns() > MOST_CELLS && nextLine()) {
      throw error("a level with bridges or switches to have at most " + MOST_CELLS + " cells");
    }
    // A complete level typed at a terminal must not wait for a line that may never come.
    while ((!undeclared.isEmpty() || lines.hasFilledLineAtHand()) && nextLine()) {
      declare();
      declarations.add(line.strip());
    }
    if (!undeclared.isEmpty()) {
      Piece piece = undeclared.get(0);
      throw lines.error(
          piece,
          "'" + piece.symbol() + "'",
          "one of . # E O X, or a declaration of it under the rows");
    }
    return new Level(level, declarations, bridges, switches);
  }

  /** Moves to the next line if it is a declaration. */
  private boolean nextLine() {
    String next = lines.nextFilled();
    if (next == null) {
      return false;
    }
    line = next;
    end = 0;
    if (KEYWORDS.contains(word())) {
      return true;
    }
    List<String> words = Words.split(next, 3);
    if (words.size() == 3 && !undeclared.isEmpty() && words.get(1).length() == 1) {
      throw error("a declaration: " + String.join(" or ", KEYWORDS));
    }
    lines.unread(next);
    return false;
  }

  private void declare() {
    String keyword = line.substring(start, end);
    char symbol = symbol(keyword.equals("bridge"));
    switch (keyword) {
      case "bridge" -> bridges |= choice(VERBS.subList(0, 2)) == 0 ? Level.bridge(symbol) : 0;
      case "split" -> switches.put(symbol, split());
      default -> switches.put(symbol, lever(keyword.equals("heavy")));
    }
    if (!word().isEmpty()) {
      throw error("the end of the line");
    }
  }

  private char symbol(boolean ofBridge) {
    String word = word();
    if (word.length() != 1 || Level.isBridge(word.charAt(0)) != ofBridge) {
      throw error(ofBridge ? "a bridge's letter, a to z" : "a switch's digit or capital");
    }
    char symbol = word.charAt(0);
    if (!undeclared.removeIf(piece -> piece.symbol() == symbol)) {
      boolean again = symbol != 'X' && symbol != 'O' && !grid.pieces(symbol).isEmpty();
      throw error(
          again ? "each symbol to be declared once" : "a bridge or switch that is in the rows");
    }
    return symbol;
  }

  private Lever lever(boolean heavy) {
    int[] byVerb = new int[VERBS.size()];
    int named = 0;
    do {
      int verb = choice(VERBS);
      String letters = word();
      if (letters.isEmpty()) {
        throw error("bridge letters");
      }
      for (int i = 0; i < letters.length(); i++) {
        char letter = letters.charAt(i);
        if (!Level.isBridge(letter) || grid.pieces(letter).isEmpty()) {
          throw error("letters of bridges that are in the rows");
        }
        if ((named & Level.bridge(letter)) != 0) {
          throw error("a switch to name each bridge once");
        }
        named |= Level.bridge(letter);
        byVerb[verb] |= Level.bridge(letter);
      }
    } while (Words.skipSpaces(line, end) < line.length());
    return new Lever(heavy, byVerb[0], byVerb[1], byVerb[2]);
  }

  private Split split() {
    Cell first = arrival();
    Cell second = arrival();
    if (new Block(first, second, 0).isWhole()) {
      throw error("arrival cells that are neither equal nor side by side");
    }
    return new Split(first, second);
  }

  private Cell arrival() {
    String word = word();
    int comma = word.indexOf(',');
    long row = comma < 0 ? -1 : Words.number(word.substring(0, comma));
    long column = Words.number(word.substring(comma + 1));
    if (row < 1 || row > grid.rows() || column < 1 || column > grid.columns()) {
      throw error("a cell of the board as ROW,COLUMN, from 1,1");
    }
    Cell cell = new Cell((int) row - 1, (int) column - 1);
    if (!level.isOpen(cell) || Level.isBridge(level.at(cell))) {
      throw error("an arrival cell that is neither empty nor a bridge");
    }
    return cell;
  }

  private int choice(List<String> choices) {
    int chosen = choices.indexOf(word());
    if (chosen < 0) {
      throw error(String.join(" or ", choices));
    }
    return chosen;
  }

  /** Empty at the end of the line. */
  private String word() {
    start = Words.skipSpaces(line, end);
    end = Words.wordEnd(line, start);
    return line.substring(start, end);
  }

  private BadInput error(String expected) {
    String found = start == end ? "the end of the line" : Words.quote(line.substring(start, end));
    return lines.error(start, found, expected);
  }
}
