package breadth.puzzle.input;

import breadth.puzzle.Legend;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the rows of one grid, and holds them to its {@link Legend}. */
final class RowReader {
  /** Room beyond this is made only as rows arrive, so a size line alone costs nothing. */
  private static final int TRUSTED_CELLS = 1 << 20;

  private final Lines lines;
  private final Legend legend;
  private final int mostCells;
  private final String symbols;
  private final String allowedPieces;
  private final TerrainCodes codes;
  private final List<Piece> pieces = new ArrayList<>();
  private byte[] terrain = {};

  RowReader(Lines lines, Legend legend, int mostCells) {
    this.lines = lines;
    this.legend = legend;
    this.mostCells = mostCells;
    String all = legend.terrain();
    symbols = all.substring(0, all.length() - legend.declared().length());
    allowedPieces = legend.pieces() + legend.optional();
    codes = new TerrainCodes(symbols);
  }

  /** Whether a file's first line can only be a row. Whatever can be a size is one. */
  boolean isRow(String line) {
    Size size = Size.parse(line);
    if (size != null) {
      return rowsAreDigits() && size.rows() + size.columns() <= 1;
    }
    return (symbols + allowedPieces).indexOf(line.charAt(Words.skipSpaces(line, 0))) >= 0;
  }

  /** Whether a row can look like a size. */
  private boolean rowsAreDigits() {
    return Character.isDigit(symbols.charAt(0));
  }

  PaddedGrid read(int rows, int columns) {
    long sizeLine = lines.number();
    ByteBuffer cells = TerrainCodes.words(terrain);
    for (int row = 0; row < rows; row++) {
      boolean hasRoom = PaddedGrid.length(row + 1, columns) <= terrain.length;
      if (!hasRoom || !lines.nextCoded(columns, codes, cells, PaddedGrid.index(row, 0, columns))) {
        readSlowly(row, rows, columns);
        cells = TerrainCodes.words(terrain);
      }
    }
    return finish(rows, columns, sizeLine);
  }

  /** Reads a board that has no size line: its rows run to the first line that is none. */
  PaddedGrid readToEnd() {
    long firstLine = lines.number() + 1;
    int rows = 0;
    int columns = 0;
    for (String line = lines.nextFilled(); line != null; line = lines.nextFilled(), rows++) {
      if (isDeclaration(line) || (!rowsAreDigits() && Size.parse(line) != null)) {
        lines.unread(line);
        break;
      }
      // With no pieces to count, nothing else tells two boards from one.
      if (legend.pieces().isEmpty() && lines.number() != firstLine + rows) {
        throw lines.error(0, "more rows after an empty line", "a size line above each board");
      }
      columns = rows == 0 ? width(line) : columns;
      if ((rows + 1L) * columns > mostCells) {
        throw lines.error(0, "a larger board", "at most " + mostCells + " cells");
      }
      makeRoom(rows, mostCells / columns, columns, 0);
      readRow(line, width(line), rows, columns);
    }
    if (rows == 0) {
      throw lines.unexpected(
          lines.nextFilled(), "a row of " + Words.symbols(symbols + allowedPieces));
    }
    return finish(rows, columns, firstLine);
  }

  /** A row is one word, or single cells with spaces between. */
  private boolean isDeclaration(String line) {
    List<String> words = Words.split(line, 2);
    return !legend.declared().isEmpty() && words.size() > 1 && words.get(0).length() > 1;
  }

  private void readSlowly(int row, int rows, int columns) {
    String line = lines.nextFilled();
    int width = line == null ? 0 : width(line);
    if (line == null || (width != columns && Size.parse(line) != null && isNoRow(line))) {
      throw lines.unexpected(line, "row " + (row + 1) + " of " + rows);
    }
    if (width == columns) {
      makeRoom(row, rows, columns, TRUSTED_CELLS);
    }
    readRow(line, width, row, columns);
  }

  private boolean isNoRow(String line) {
    return line.chars()
        .anyMatch(symbol -> Character.isDigit(symbol) && symbols.indexOf(symbol) < 0);
  }

  private void makeRoom(int row, int mostRows, int columns, int leastCells) {
    if (PaddedGrid.length(row + 1, columns) > terrain.length) {
      long wanted = Math.max(4L * row + 1, leastCells / columns);
      terrain =
          Arrays.copyOf(terrain, PaddedGrid.length((int) Math.min(wanted, mostRows), columns));
    }
  }

  private void readRow(String line, int width, int row, int columns) {
    int column = 0;
    for (int at = 0; at < line.length(); at++) {
      char symbol = line.charAt(at);
      if (Words.isSpace(symbol)) {
        continue;
      }
      int code = codes.of(symbol);
      if (code == TerrainCodes.NONE) {
        code = readPiece(line, at, row, column);
      }
      if (column == columns) {
        throw wrongWidth(at, width, columns);
      }
      if (width == columns) {
        terrain[PaddedGrid.index(row, column, columns)] = (byte) code;
      }
      column++;
    }
    if (width < columns) {
      throw wrongWidth(line.stripTrailing().length(), width, columns);
    }
  }

  /** Notes a piece, and returns the code of the terrain under it. */
  private int readPiece(String line, int at, int row, int column) {
    char symbol = line.charAt(at);
    Piece piece = new Piece(symbol, row, column, lines.number(), at + 1);
    int declared = legend.declared().indexOf(symbol);
    if (declared >= 0) {
      if (found(symbol) == 0) {
        pieces.add(piece);
      }
      return symbols.length() + declared;
    }
    int most = occurrences(symbol, allowedPieces);
    if (most == 0) {
      throw lines.error(
          at,
          Words.quote(Character.toString(line.codePointAt(at))),
          "one of " + Words.symbols(symbols + allowedPieces));
    }
    if (found(symbol) == most) {
      throw lines.error(at, "another '" + symbol + "'", wanted(symbol));
    }
    pieces.add(piece);
    return 0;
  }

  private PaddedGrid finish(int rows, int columns, long firstLine) {
    for (int i = 0; i < legend.pieces().length(); i++) {
      char symbol = legend.pieces().charAt(i);
      int found = found(symbol);
      if (found < occurrences(symbol, legend.pieces())) {
        String has = found == 0 ? "no" : "only " + found;
        throw lines.error(
            firstLine, 1, "a board with " + has + " '" + symbol + "'", wanted(symbol));
      }
    }
    int length = PaddedGrid.length(rows, columns);
    byte[] exact = terrain.length == length ? terrain : Arrays.copyOf(terrain, length);
    int outside = legend.walls().isEmpty() ? 0 : 1;
    return new PaddedGrid(legend.terrain(), outside, rows, columns, exact, pieces);
  }

  private BadInput wrongWidth(int at, int width, int columns) {
    return lines.error(at, "a row of " + Words.count(width, "cell"), String.valueOf(columns));
  }

  private String wanted(char piece) {
    int least = occurrences(piece, legend.pieces());
    int most = occurrences(piece, allowedPieces);
    return least == most ? "exactly " + most : least + (most == least + 1 ? " or " : " to ") + most;
  }

  private int found(char symbol) {
    int count = 0;
    for (Piece piece : pieces) {
      count += piece.symbol() == symbol ? 1 : 0;
    }
    return count;
  }

  private static int occurrences(char symbol, String text) {
    int count = 0;
    for (int at = text.indexOf(symbol); at >= 0; at = text.indexOf(symbol, at + 1)) {
      count++;
    }
    return count;
  }

  private static int width(String line) {
    int width = 0;
    for (int at = 0; at < line.length(); at++) {
      width += Words.isSpace(line.charAt(at)) ? 0 : 1;
    }
    return width;
  }
}
