package breadth.toolkit.draw;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A board drawn in text, with a solution marked on it. It reads the same without colour. */
public final class Picture {
  /** What a mark means, and so its colour. */
  public enum Tone {
    PLAIN("0"),
    FAINT("0;2"),
    PIECE("0;1"),
    ROUTE("0;1;36"),
    SECOND("0;1;33"),
    DANGER("0;35");

    private final String escape;

    Tone(String code) {
      escape = "\u001b[" + code + "m";
    }
  }

  /** Columns are all as wide as the widest, up to this; one that is wider still is so alone. */
  private static final int WIDEST_EVEN_COLUMN = 3;

  private static final String[] SYMBOLS = new String[128];

  static {
    Arrays.setAll(SYMBOLS, symbol -> String.valueOf((char) symbol));
  }

  private final Grid grid;
  private final String[] marks;
  private final Tone[] tones;

  /** For each column, its widest mark. */
  private final int[] widths;

  /** The board as it was given. */
  public Picture(Grid grid) {
    this.grid = grid;
    PaddedGrid padded = grid.padded();
    widths = new int[grid.columns()];
    marks = new String[padded.length()];
    tones = new Tone[padded.length()];
    for (int cell = 0; cell < marks.length; cell++) {
      marks[cell] = SYMBOLS[padded.symbol(cell)];
      tones[cell] = padded.terrain()[cell] == 0 ? Tone.FAINT : Tone.PLAIN;
    }
    markPieces();
  }

  /** The arrow for a step from a cell to one of its four neighbours. */
  public static Optional<Character> arrow(Cell from, Cell to) {
    for (Direction way : Direction.FOUR) {
      if (from.step(way).distanceTo(to) == 0) {
        return Optional.of(arrow(way));
      }
    }
    return Optional.empty();
  }

  public static char arrow(Direction way) {
    return "^v<>".charAt(Direction.FOUR.indexOf(way));
  }

  public void mark(Cell cell, char symbol, Tone tone) {
    mark(cell, SYMBOLS[symbol], tone);
  }

  /** A cell that is off the grid is not drawn. */
  public void mark(Cell cell, String mark, Tone tone) {
    if (grid.contains(cell)) {
      mark(grid.index(cell), mark, tone);
    }
  }

  private void mark(int cell, String mark, Tone tone) {
    marks[cell] = mark;
    tones[cell] = tone;
    int column = grid.padded().column(cell);
    widths[column] = Math.max(widths[column], mark.length());
  }

  /**
   * Numbers the cells that are occupied after each step, from 0. A cell that is occupied again gets
   * both numbers, and one that is a piece or special terrain keeps its symbol before them.
   */
  public void markSteps(List<List<Cell>> steps) {
    Map<Cell, StringJoiner> numbers = new HashMap<>();
    for (int step = 0; step < steps.size(); step++) {
      for (Cell cell : steps.get(step)) {
        numbers.computeIfAbsent(cell, this::numbersOn).add(Integer.toString(step));
      }
    }
    numbers.forEach((cell, joined) -> mark(cell, joined.toString(), Tone.ROUTE));
  }

  private StringJoiner numbersOn(Cell cell) {
    boolean isPlain = !grid.contains(cell) || grid.at(cell) == grid.legend().floor().charAt(0);
    return new StringJoiner(",", isPlain ? "" : grid.at(cell) + ":", "");
  }

  /** Puts the pieces back on top of whatever has been marked. */
  public void markPieces() {
    for (Piece piece : grid.padded().pieces()) {
      mark(grid.padded().cell(piece), SYMBOLS[piece.symbol()], Tone.PIECE);
    }
  }

  /** The rows, with an empty line between layers. */
  public List<String> lines(boolean colour) {
    int widest = Arrays.stream(widths).max().orElse(1);
    int least = Math.max(1, Math.min(widest, WIDEST_EVEN_COLUMN));
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < grid.padded().rows(); row++) {
      if (row > 0 && row % grid.rows() == 0) {
        lines.add("");
      }
      lines.add(line(row, least, colour));
    }
    return lines;
  }

  private String line(int row, int leastWidth, boolean colour) {
    StringBuilder line = new StringBuilder();
    Tone tone = Tone.PLAIN;
    for (int column = 0; column < grid.columns(); column++) {
      int cell = grid.padded().cell(row, column);
      line.append(
          " "
              .repeat(
                  Math.max(leastWidth, widths[column])
                      - marks[cell].length()
                      + (column == 0 ? 0 : 1)));
      if (colour && tones[cell] != tone) {
        tone = tones[cell];
        line.append(tone.escape);
      }
      line.append(marks[cell]);
    }
    return line.toString().stripTrailing() + (tone == Tone.PLAIN ? "" : Tone.PLAIN.escape);
  }
}
