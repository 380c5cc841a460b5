package breadth.puzzles.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

  private static final String[] SYMBOLS = new String[128];

  static {
    Arrays.setAll(SYMBOLS, symbol -> String.valueOf((char) symbol));
  }

  private final Grid grid;
  private final String[] marks;
  private final Tone[] tones;
  private final List<String> captions = new ArrayList<>();
  private int width = 1;

  /** The board as it was given. */
  public Picture(Grid grid) {
    this.grid = grid;
    marks = new String[grid.length()];
    tones = new Tone[grid.length()];
    for (int cell = 0; cell < marks.length; cell++) {
      mark(cell, grid.symbol(cell), grid.terrain()[cell] == 0 ? Tone.FAINT : Tone.PLAIN);
    }
    markPieces();
  }

  public void mark(int cell, char symbol, Tone tone) {
    mark(cell, SYMBOLS[symbol], tone);
  }

  public void mark(int cell, String mark, Tone tone) {
    marks[cell] = mark;
    tones[cell] = tone;
    width = Math.max(width, mark.length());
  }

  /** Puts the pieces back on top of whatever has been marked. */
  public void markPieces() {
    for (Piece piece : grid.pieces()) {
      mark(grid.cell(piece), piece.symbol(), Tone.PIECE);
    }
  }

  /** Adds a line under the board. */
  public void caption(String line) {
    captions.add(line);
  }

  public List<String> lines(boolean colour) {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      lines.add(line(row, colour));
    }
    lines.addAll(captions);
    return lines;
  }

  private String line(int row, boolean colour) {
    StringBuilder line = new StringBuilder();
    Tone tone = Tone.PLAIN;
    for (int column = 0; column < grid.columns(); column++) {
      int cell = grid.cell(row, column);
      line.append(" ".repeat(width - marks[cell].length() + (column == 0 ? 0 : 1)));
      if (colour && tones[cell] != tone) {
        tone = tones[cell];
        line.append(tone.escape);
      }
      line.append(marks[cell]);
    }
    return line.toString().stripTrailing() + (tone == Tone.PLAIN ? "" : Tone.PLAIN.escape);
  }
}
