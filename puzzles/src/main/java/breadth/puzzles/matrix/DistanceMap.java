package breadth.puzzles.matrix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import breadth.puzzles.Solution;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.json.Fields;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Every cell's distance. Rows are spelled out one at a time, as they are printed. */
final class DistanceMap implements Solution {
  private final Grid grid;
  private final int[] distances;

  DistanceMap(Grid grid, int[] distances) {
    this.grid = grid;
    this.distances = distances;
  }

  @Override
  public List<String> answer() {
    return byRow(this::spell);
  }

  @Override
  public Fields evidence() {
    return new Fields().with("distances", byRow(this::row));
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(grid);
    for (int cell = 0; cell < distances.length; cell++) {
      if (grid.contains(cell)) {
        int distance = distances[cell];
        Picture.Tone tone = distance == 0 ? Picture.Tone.ROUTE : Picture.Tone.PLAIN;
        picture.mark(cell, Integer.toString(distance), tone);
      }
    }
    picture.caption("Each cell's distance to the nearest 1; the 1s themselves show as 0.");
    return picture;
  }

  private int[] row(int row) {
    return Arrays.copyOfRange(distances, grid.cell(row, 0), grid.cell(row, grid.columns()));
  }

  /** Right to left, the way that digits come. */
  private String spell(int row) {
    int widest = Integer.toString(grid.rows() + grid.columns()).length() + 2;
    byte[] text = new byte[widest * grid.columns()];
    int at = text.length;
    int first = grid.cell(row, 0);
    for (int cell = first + grid.columns() - 1; cell >= first; cell--) {
      int rest = Math.abs(distances[cell]);
      for (; rest >= 10; rest /= 10) {
        text[--at] = (byte) ('0' + rest % 10);
      }
      text[--at] = (byte) ('0' + rest);
      if (distances[cell] < 0) {
        text[--at] = '-';
      }
      text[--at] = ' ';
    }
    return new String(text, at + 1, text.length - at - 1, ISO_8859_1);
  }

  private <T> List<T> byRow(IntFunction<T> make) {
    return new AbstractList<>() {
      @Override
      public T get(int row) {
        return make.apply(row);
      }

      @Override
      public int size() {
        return grid.rows();
      }
    };
  }
}
