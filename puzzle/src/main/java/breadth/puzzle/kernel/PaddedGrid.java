package breadth.puzzle.kernel;

import breadth.search.LongMoves;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

/**
 * A board's terrain and pieces. A cell is an index into one array, in which the rows are framed by
 * two cells of outside, so rules step by adding and never test for an edge. Rows and columns count
 * from 0.
 */
public final class PaddedGrid {
  public static final int MARGIN = 2;

  private final String symbols;
  private final int rows;
  private final int columns;
  private final int stride;
  private final byte[] terrain;
  private final List<Piece> pieces;

  /** A bit for each piece's cell, modulo 64, so that most cells need no look at the pieces. */
  private final long pieceBits;

  /**
   * Takes over the terrain, which is laid out by {@link #index}, and fills in its frame.
   *
   * @param symbols the terrain's, by code
   * @param outside the code of the frame
   */
  public PaddedGrid(
      String symbols, int outside, int rows, int columns, byte[] terrain, List<Piece> pieces) {
    this.symbols = symbols;
    this.rows = rows;
    this.columns = columns;
    this.terrain = terrain;
    this.pieces = pieces;
    stride = columns + MARGIN;
    frame(terrain, (byte) outside);
    long bits = 0;
    for (Piece piece : pieces) {
      bits |= 1L << cell(piece);
    }
    pieceBits = bits;
  }

  public static int index(int row, int column, int columns) {
    return (row + MARGIN) * (columns + MARGIN) + column + MARGIN;
  }

  /** The length of the terrain of a board of this size. */
  public static int length(int rows, int columns) {
    return index(rows + MARGIN, 0, columns);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** What to add to a cell to go down a row. */
  public int stride() {
    return stride;
  }

  /** One more than the last cell, the frame included. */
  public int length() {
    return terrain.length;
  }

  /** Each cell's code; under a piece it is 0. Not a copy, for speed: do not change it. */
  public byte[] terrain() {
    return terrain;
  }

  public int cell(int row, int column) {
    return index(row, column, columns);
  }

  public int cell(Piece piece) {
    return cell(piece.row(), piece.column());
  }

  public int row(int cell) {
    return cell / stride - MARGIN;
  }

  public int column(int cell) {
    return cell % stride - MARGIN;
  }

  public boolean contains(int cell) {
    return row(cell) >= 0 && row(cell) < rows && column(cell) >= 0;
  }

  /** A cell as users count: {@code [row, column]} from {@code [1, 1]}. */
  public int[] coordinates(int cell) {
    return new int[] {row(cell) + 1, column(cell) + 1};
  }

  /** A cell as messages name it. */
  public String name(int cell) {
    return Arrays.toString(coordinates(cell));
  }

  /** What to add to a cell to step in each of the {@link Steps}. */
  public int[] steps() {
    return new int[] {-stride, stride, -1, 1};
  }

  /** Adds the four steps from a cell, whatever is there. */
  public void neighbours(long cell, LongMoves moves) {
    moves.add(Steps.UP, cell - stride);
    moves.add(Steps.DOWN, cell + stride);
    moves.add(Steps.LEFT, cell - 1);
    moves.add(Steps.RIGHT, cell + 1);
  }

  /** The pieces in reading order, and the first cell of each declared symbol. */
  public List<Piece> pieces() {
    return pieces;
  }

  public List<Piece> pieces(char symbol) {
    List<Piece> found = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece.symbol() == symbol) {
        found.add(piece);
      }
    }
    return found;
  }

  /** The first cell with this piece. */
  public int find(char symbol) {
    for (Piece piece : pieces) {
      if (piece.symbol() == symbol) {
        return cell(piece);
      }
    }
    throw new NoSuchElementException("no " + symbol + " on the board");
  }

  /** The symbol of a cell's terrain. */
  public char symbol(int cell) {
    return symbols.charAt(terrain[cell]);
  }

  /** The symbol that a file has for a cell: its piece's, or else its terrain's. */
  public char drawn(int cell) {
    boolean mayHavePiece = terrain[cell] == 0 && (pieceBits >>> cell & 1) != 0;
    for (int i = 0; mayHavePiece && i < pieces.size(); i++) {
      if (cell(pieces.get(i)) == cell) {
        return pieces.get(i).symbol();
      }
    }
    return symbol(cell);
  }

  /** The cells that are {@link #drawn} with this symbol, in reading order. */
  public int[] all(char symbol) {
    int code = symbols.indexOf(symbol);
    if (code < 0) {
      List<Piece> found = pieces(symbol);
      int[] cells = new int[found.size()];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = cell(found.get(i));
      }
      return cells;
    }
    return IntStream.range(0, terrain.length)
        .filter(cell -> terrain[cell] == code && contains(cell) && drawn(cell) == symbol)
        .toArray();
  }

  /** For each cell, 1 if it is outside the board. */
  public byte[] outside() {
    byte[] outside = new byte[terrain.length];
    frame(outside, (byte) 1);
    return outside;
  }

  /** The rows as a file has them, pieces included. */
  public List<String> lines() {
    return new AbstractList<>() {
      @Override
      public String get(int row) {
        char[] line = new char[columns];
        for (int column = 0; column < columns; column++) {
          line[column] = symbol(cell(row, column));
        }
        for (Piece piece : pieces) {
          if (piece.row() == row) {
            line[piece.column()] = piece.symbol();
          }
        }
        return new String(line);
      }

      @Override
      public int size() {
        return rows;
      }
    };
  }

  private void frame(byte[] cells, byte code) {
    Arrays.fill(cells, 0, cell(0, 0), code);
    for (int end = cell(0, columns); end < cell(rows, 0); end += stride) {
      cells[end] = code;
      cells[end + 1] = code;
    }
    Arrays.fill(cells, cell(rows, 0), cells.length, code);
  }
}
