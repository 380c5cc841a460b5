package breadth.toolkit.generate;

import breadth.puzzle.Legend;
import breadth.toolkit.read.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Smaller and simpler versions of a grid's rows. */
final class GridCuts {
  private GridCuts() {}

  /**
   * Without a run of rows in each layer. Pieces in the rows that go are moved to the nearest row
   * that stays, or the cut could not be valid.
   */
  static Part.Rows withoutRows(Part.Rows grid, int from, int count) {
    List<String> lines = new ArrayList<>();
    for (int top = 0; top < grid.lines().size(); top += grid.height()) {
      lines.addAll(
          without(grid.lines().subList(top, top + grid.height()), from, count, grid.legend()));
    }
    return grid.with(lines);
  }

  static Part.Rows withoutColumns(Part.Rows grid, int from, int count) {
    return grid.with(transposed(without(transposed(grid.lines()), from, count, grid.legend())));
  }

  static Part.Rows withoutLayers(Part.Rows grid, int from, int count) {
    List<String> layers =
        IntStream.range(0, grid.layers())
            .mapToObj(
                layer ->
                    String.join(
                        "",
                        grid.lines().subList(layer * grid.height(), (layer + 1) * grid.height())))
            .toList();
    String cells = String.join("", without(layers, from, count, grid.legend()));
    List<String> lines =
        IntStream.range(0, cells.length() / grid.width())
            .mapToObj(row -> cells.substring(row * grid.width(), (row + 1) * grid.width()))
            .toList();
    return new Part.Rows(
        lines, grid.layers() - count, grid.legend(), grid.leastSide(), grid.mostSide());
  }

  /**
   * Clears a run of cells, in reading order. A complete border stays, as a judge may promise it.
   */
  static Part.Rows cleared(Part.Rows grid, int from, int count) {
    String scenery = scenery(grid.legend());
    int margin = hasBorder(grid) ? 1 : 0;
    int width = grid.width();
    List<String> lines = new ArrayList<>(grid.lines());
    int lastRow = Math.min(lines.size() - 1 - margin, (from + count - 1) / width);
    for (int row = Math.max(margin, from / width); row <= lastRow; row++) {
      char[] cells = lines.get(row).toCharArray();
      int end = Math.min(width - margin, from + count - row * width);
      for (int column = Math.max(margin, from - row * width); column < end; column++) {
        cells[column] = scenery.indexOf(cells[column]) > 0 ? scenery.charAt(0) : cells[column];
      }
      lines.set(row, new String(cells));
    }
    return grid.with(lines);
  }

  /** With floor in place of these pieces. */
  static Part.Rows withoutPieces(Part.Rows grid, String pieces) {
    char floor = grid.legend().floor().charAt(0);
    List<String> lines = new ArrayList<>(grid.lines());
    pieces.chars().forEach(piece -> lines.replaceAll(line -> line.replace((char) piece, floor)));
    return grid.with(lines);
  }

  private static List<String> without(List<String> lines, int from, int count, Legend legend) {
    String scenery = scenery(legend);
    List<String> rest = new ArrayList<>(lines);
    rest.subList(from, from + count).clear();
    int nearest = Math.min(from, rest.size() - 1);
    char[] kept = rest.get(nearest).toCharArray();
    for (String gone : lines.subList(from, from + count)) {
      for (int column = 0; column < kept.length; column++) {
        kept[column] =
            scenery.indexOf(gone.charAt(column)) < 0 ? gone.charAt(column) : kept[column];
      }
    }
    rest.set(nearest, new String(kept));
    return rest;
  }

  private static List<String> transposed(List<String> lines) {
    char[][] cells = new char[lines.get(0).length()][lines.size()];
    for (int row = 0; row < lines.size(); row++) {
      String line = lines.get(row);
      for (int column = 0; column < cells.length; column++) {
        cells[column][row] = line.charAt(column);
      }
    }
    return Arrays.stream(cells).map(String::new).toList();
  }

  /** The symbols that a grid can do without, plain floor first. */
  private static String scenery(Legend legend) {
    return legend.floor() + legend.walls() + legend.any();
  }

  static boolean hasBorder(Part.Rows grid) {
    List<String> lines = grid.lines();
    String wall = grid.legend().walls().isEmpty() ? "\n" : grid.legend().walls().substring(0, 1);
    return lines.get(0).equals(wall.repeat(grid.width()))
        && lines.get(lines.size() - 1).equals(lines.get(0))
        && lines.stream().allMatch(line -> line.startsWith(wall) && line.endsWith(wall));
  }
}
