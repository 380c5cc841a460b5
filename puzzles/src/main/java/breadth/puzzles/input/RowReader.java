package breadth.puzzles.input;

import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.grid.Piece;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the rows of one board after another, and holds them to the puzzle's {@link Legend}. */
final class RowReader {
  /** Room beyond this is made only as rows arrive, so a size line alone costs nothing. */
  private static final int TRUSTED_CELLS = 1 << 20;

  private final Lines lines;
  private final Format format;
  private final Legend legend;
  private final TerrainCodes codes;
  private byte[] terrain = {};
  private List<Piece> pieces = List.of();

  RowReader(Lines lines, Format format) {
    this.lines = lines;
    this.format = format;
    legend = format.legend();
    codes = new TerrainCodes(legend.terrain());
  }

  boolean startsLikeRow(String line) {
    char first = line.charAt(Words.skipSpaces(line, 0));
    return legend.terrain().indexOf(first) >= 0 || legend.pieces().indexOf(first) >= 0;
  }

  Grid read(int rows, int columns) {
    long sizeLine = lines.number();
    begin();
    ByteBuffer cells = TerrainCodes.words(terrain);
    for (int row = 0; row < rows; row++) {
      boolean hasRoom = Grid.length(row + 1, columns) <= terrain.length;
      if (!hasRoom || !lines.nextCoded(columns, codes, cells, Grid.index(row, 0, columns))) {
        readSlowly(row, rows, columns);
        cells = TerrainCodes.words(terrain);
      }
    }
    return finish(rows, columns, sizeLine);
  }

  /** Reads a board that has no size line: its rows run to the first line that is none. */
  Grid readToEnd() {
    long firstLine = lines.number() + 1;
    begin();
    int rows = 0;
    int columns = 0;
    for (String line = lines.nextFilled(); line != null; line = lines.nextFilled(), rows++) {
      if (isDeclaration(line) || (!format.rowsAreDigits() && Size.parse(line) != null)) {
        lines.unread(line);
        break;
      }
      // With no pieces to count, nothing else tells two boards from one.
      if (legend.pieces().isEmpty() && lines.number() != firstLine + rows) {
        throw lines.error(0, "more rows after an empty line", "a size line above each board");
      }
      columns = rows == 0 ? width(line) : columns;
      if ((rows + 1L) * columns > format.mostCells()) {
        throw lines.error(0, "a larger board", "at most " + format.mostCells() + " cells");
      }
      makeRoom(rows, format.mostCells() / columns, columns, 0);
      readRow(line, width(line), rows, columns);
    }
    return finish(rows, columns, firstLine);
  }

  /** A row is one word, or single cells with spaces between. */
  private boolean isDeclaration(String line) {
    List<String> words = Words.split(line, 2);
    return !legend.declared().isEmpty() && words.size() > 1 && words.get(0).length() > 1;
  }

  private void begin() {
    terrain = new byte[0];
    pieces = new ArrayList<>();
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
    return !format.rowsAreDigits() || line.chars().anyMatch(symbol -> symbol > '1');
  }

  private void makeRoom(int row, int mostRows, int columns, int leastCells) {
    if (Grid.length(row + 1, columns) > terrain.length) {
      long wanted = Math.max(4L * row + 1, leastCells / columns);
      terrain = Arrays.copyOf(terrain, Grid.length((int) Math.min(wanted, mostRows), columns));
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
        terrain[Grid.index(row, column, columns)] = (byte) code;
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
      return legend.terrain().length() + declared;
    }
    int most = occurrences(symbol, legend.pieces());
    if (most == 0) {
      throw lines.error(
          at, Words.quote(Character.toString(line.codePointAt(at))), "one of " + symbols());
    }
    if (found(symbol) == most) {
      throw lines.error(at, "another '" + symbol + "'", wanted(symbol));
    }
    pieces.add(piece);
    return 0;
  }

  private Grid finish(int rows, int columns, long firstLine) {
    for (int i = 0; i < legend.leastPieces().length(); i++) {
      char symbol = legend.leastPieces().charAt(i);
      int found = found(symbol);
      if (found < occurrences(symbol, legend.leastPieces())) {
        String has = found == 0 ? "no" : "only " + found;
        throw lines.error(
            firstLine, 1, "a board with " + has + " '" + symbol + "'", wanted(symbol));
      }
    }
    int length = Grid.length(rows, columns);
    byte[] exact = terrain.length == length ? terrain : Arrays.copyOf(terrain, length);
    terrain = new byte[0];
    return new Grid(legend, rows, columns, exact, pieces);
  }

  private BadInput wrongWidth(int at, int width, int columns) {
    return lines.error(at, "a row of " + Words.count(width, "cell"), String.valueOf(columns));
  }

  private String wanted(char piece) {
    int least = occurrences(piece, legend.leastPieces());
    int most = occurrences(piece, legend.pieces());
    return least == most ? "exactly " + most : least + " or " + most;
  }

  private String symbols() {
    List<String> all =
        (legend.terrain() + legend.pieces())
            .chars()
            .distinct()
            .mapToObj(Character::toString)
            .toList();
    return String.join(" ", all);
  }

  private int found(char symbol) {
    int count = 0;
    for (Piece piece : pieces) {
      count += piece.symbol() == symbol ? 1 : 0;
    }
    return count;
  }

  private static int occurrences(char symbol, String text) {
    return text.indexOf(symbol) < 0 ? 0 : text.lastIndexOf(symbol) - text.indexOf(symbol) + 1;
  }

  private static int width(String line) {
    int width = 0;
    for (int at = 0; at < line.length(); at++) {
      width += Words.isSpace(line.charAt(at)) ? 0 : 1;
    }
    return width;
  }
}
