package breadth.sokoban;

import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import breadth.search.Search;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One level as a collection draws it, not yet known to be valid. */
record Drawing(List<Row> rows, Optional<String> title) {
  static final int MOST_CELLS = 10_000;

  /** Floor three ways, wall, goal, box, box on goal, player, player on goal; then SOK's letters. */
  static final String SYMBOLS = " -_#.$*@+bBpP";

  /** A row, or several in run-length code, and its line in the file. */
  record Row(String text, long line) {
    Row with(String text) {
      return new Row(text, line);
    }
  }

  /** The level in rows that are known to be valid. */
  static Warehouse levelOf(List<String> rows) {
    return new Drawing(rows.stream().map(row -> new Row(row, 1)).toList(), Optional.empty())
        .level(Lines.of("level", ""))
        .board();
  }

  /**
   * The level.
   *
   * @throws InvalidLevel if it is none
   */
  Case<Warehouse> level(Lines file) {
    try {
      List<Row> plain = expanded(file);
      PaddedGrid grid = grid(plain, file);
      BitSet outside = outside(grid);
      if (players(grid, outside).isEmpty()) {
        grid = grid(BoxWalls.asWalls(plain, grid.columns()), file);
        outside = outside(grid);
      }
      Warehouse level = check(grid, outside, file);
      LevelWarnings.noteSurprise(level, plain, file);
      Part drawn =
          new Part.Rows(grid.lines(), 0, Warehouse.LEGEND, Sokoban.LEAST_SIDE, Sokoban.MOST_SIDE);
      return new Case<>(level, title, new ParsedInput(List.of(drawn, new Part.Line(""))), 0);
    } catch (BadInput fault) {
      throw new InvalidLevel(fault, title);
    }
  }

  /** One row each. */
  private List<Row> expanded(Lines file) {
    // Each row may have a bar after it.
    if (rows.stream().mapToLong(row -> RunLength.length(row.text())).sum() > 2 * MOST_CELLS) {
      throw wrongSize(file, "a larger level");
    }
    List<Row> plain = new ArrayList<>();
    for (Row row : rows) {
      String text = RunLength.expand(row.text());
      for (String part : text.split("\\|", -1)) {
        plain.add(row.with(part));
      }
      if (text.endsWith("|")) {
        plain.remove(plain.size() - 1);
      }
    }
    return plain;
  }

  private BadInput wrongSize(Lines file, String found) {
    return fault(file, found, "from 1 to " + MOST_CELLS + " cells");
  }

  private PaddedGrid grid(List<Row> rows, Lines file) {
    int columns = rows.stream().mapToInt(row -> row.text().length()).max().orElse(0);
    if (columns == 0 || (long) rows.size() * columns > MOST_CELLS) {
      throw wrongSize(file, columns == 0 ? "an empty level" : "a larger level");
    }
    byte[] terrain = new byte[PaddedGrid.length(rows.size(), columns)];
    List<Piece> pieces = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      Row line = rows.get(row);
      for (int column = 0; column < line.text().length(); column++) {
        int known = SYMBOLS.indexOf(line.text().charAt(column));
        if (known < 0) {
          String found =
              line.text().charAt(column) == '\t'
                  ? "a tab"
                  : Words.quote(Character.toString(line.text().codePointAt(column)));
          throw file.error(line.line(), column + 1, found, "one of # . $ * @ + - _ or a space");
        }
        char symbol = "   #.$*@+$*@+".charAt(known);
        terrain[PaddedGrid.index(row, column, columns)] =
            (byte)
                (symbol == '#'
                    ? Warehouse.WALL
                    : ".*+".indexOf(symbol) >= 0 ? Warehouse.GOAL : Warehouse.FLOOR);
        if ("$*@+".indexOf(symbol) >= 0) {
          pieces.add(new Piece(symbol, row, column, line.line(), column + 1));
        }
      }
    }
    return new PaddedGrid(
        Warehouse.LEGEND.terrain(), Warehouse.WALL, rows.size(), columns, terrain, pieces);
  }

  private Warehouse check(PaddedGrid grid, BitSet outside, Lines file) {
    int player = player(grid, outside, file);
    BitSet squares = flood(grid, List.of((long) player));
    List<Integer> boxes = new ArrayList<>();
    int stranded = 0;
    for (Piece piece : grid.pieces()) {
      int cell = grid.cell(piece);
      if (squares.get(cell) && cell != player) {
        boxes.add(cell);
      } else if (piece.symbol() == '$' && !outside.get(cell)) {
        stranded++;
      }
    }
    long goals = squares.stream().filter(cell -> grid.terrain()[cell] == Warehouse.GOAL).count();
    long walledOff = countWalledOffGoals(grid, squares, outside);
    if (boxes.size() + stranded > goals + walledOff) {
      throw fault(
          file,
          Words.count(boxes.size() + stranded, "box")
              + " and "
              + Words.count(goals + walledOff, "goal"),
          "a goal for each box");
    }
    Grid level = new Grid(Warehouse.LEGEND, 1, grid);
    return new Warehouse(
        level,
        squares.stream().mapToObj(level::cell).toList(),
        new Position(level.cell(player), boxes.stream().map(level::cell).toList()),
        stranded > 0 || boxes.size() > goals,
        List.of());
  }

  private static long countWalledOffGoals(PaddedGrid grid, BitSet squares, BitSet outside) {
    List<String> text = List.copyOf(grid.lines());
    return IntStream.range(0, grid.length())
        .filter(cell -> grid.contains(cell) && !squares.get(cell) && !outside.get(cell))
        .filter(cell -> text.get(grid.row(cell)).charAt(grid.column(cell)) == '.')
        .count();
  }

  private int player(PaddedGrid grid, BitSet outside, Lines file) {
    List<Piece> all = players(grid, new BitSet());
    List<Piece> inside = players(grid, outside);
    if (all.isEmpty()) {
      throw fault(file, "a level with no player", "one @ or +");
    }
    if (inside.isEmpty()) {
      throw file.error(
          all.get(0),
          "a player who can walk off the level",
          "walls all round" + LevelWarnings.likelyGap(grid.lines()));
    }
    if (inside.size() > 1) {
      throw file.error(inside.get(1), "a second player", "exactly one");
    }
    return grid.cell(inside.get(0));
  }

  private static List<Piece> players(PaddedGrid grid, BitSet except) {
    return grid.pieces().stream()
        .filter(piece -> piece.symbol() == '@' || piece.symbol() == '+')
        .filter(piece -> !except.get(grid.cell(piece)))
        .toList();
  }

  /** The cells that walls do not part from the edge of the drawing. */
  private static BitSet outside(PaddedGrid grid) {
    List<Long> edges = new ArrayList<>();
    for (int cell = 0; cell < grid.length(); cell++) {
      boolean onEdge =
          grid.row(cell) == 0
              || grid.row(cell) == grid.rows() - 1
              || grid.column(cell) == 0
              || grid.column(cell) == grid.columns() - 1;
      if (grid.contains(cell) && onEdge) {
        edges.add((long) cell);
      }
    }
    return flood(grid, edges);
  }

  /** The cells that walls do not part from these. */
  private static BitSet flood(PaddedGrid grid, List<Long> from) {
    byte[] walls = new byte[grid.length()];
    for (int cell = 0; cell < walls.length; cell++) {
      walls[cell] = (byte) (grid.terrain()[cell] & Warehouse.WALL);
    }
    BitSet cells = new BitSet();
    Search.ofIndices(walls, grid::neighbours)
        .fromAll(from)
        .traverse()
        .forEach(cell -> cells.set(cell.intValue()));
    return cells;
  }

  private BadInput fault(Lines file, String found, String expected) {
    return file.error(rows.get(0).line(), 1, found, expected);
  }
}
