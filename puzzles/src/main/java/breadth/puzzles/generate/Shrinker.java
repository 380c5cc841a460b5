package breadth.puzzles.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Makes a failing file smaller for as long as it still fails: fewer boards, then fewer rows and
 * columns, then simpler cells. Each kind of cut is tried in large pieces before small ones.
 */
public final class Shrinker {
  private final String scenery;
  private final Predicate<List<Sketch>> stillFails;
  private final BooleanSupplier hasTime;
  private List<Sketch> boards;

  /** {@code stillFails} must also refuse files that are not valid. */
  public Shrinker(
      List<Sketch> boards,
      String scenery,
      Predicate<List<Sketch>> stillFails,
      BooleanSupplier hasTime) {
    this.boards = boards;
    this.scenery = scenery;
    this.stillFails = stillFails;
    this.hasTime = hasTime;
  }

  /** {@code suspect} is the board that failed, from 1, or 0 if that is not known. */
  public List<Sketch> shrink(int suspect) {
    if (suspect > 0 && !keep(List.of(boards.get(suspect - 1)))) {
      keep(boards.subList(0, suspect));
    }
    List<Sketch> before = List.of();
    while (!boards.equals(before) && hasTime.getAsBoolean()) {
      before = boards;
      cut(() -> boards.size(), (from, count) -> without(boards, from, count));
      for (int i = 0; i < boards.size(); i++) {
        shrinkBoard(i);
      }
    }
    return boards;
  }

  private void shrinkBoard(int i) {
    cut(
        () -> boards.get(i).height(),
        (from, count) -> with(i, withoutRows(boards.get(i), from, count)));
    cut(
        () -> boards.get(i).width(),
        (from, count) -> with(i, withoutColumns(boards.get(i), from, count)));
    // Some answers hang on rows + columns, so that neither can go alone.
    cut(
        () -> Math.min(boards.get(i).height(), boards.get(i).width()),
        (from, count) ->
            with(i, withoutRows(withoutColumns(boards.get(i), from, count), from, count)));
    int cells = boards.get(i).cells();
    for (int count = cells; count > 0 && hasTime.getAsBoolean(); count /= 2) {
      for (int from = 0; from < cells && hasTime.getAsBoolean(); from += count) {
        keep(with(i, simplified(boards.get(i), from, count)));
      }
    }
  }

  private interface Length {
    int get();
  }

  private interface Cut {
    List<Sketch> remove(int from, int count);
  }

  /** Removes runs of half the length, a quarter, and so on down to 3, 2 and 1. */
  private void cut(Length length, Cut cut) {
    for (int count = length.get() / 2;
        count > 0;
        count = count > 6 ? count / 2 : Math.min(3, count - 1)) {
      int stride = count <= 3 ? 1 : count;
      for (int from = 0;
          from + count <= length.get() && count < length.get() && hasTime.getAsBoolean(); ) {
        if (!keep(cut.remove(from, count))) {
          from += stride;
        }
      }
    }
  }

  private boolean keep(List<Sketch> smaller) {
    boolean kept = smaller.equals(boards) || stillFails.test(smaller);
    if (kept) {
      boards = smaller;
    }
    return kept;
  }

  private List<Sketch> with(int i, Sketch board) {
    List<Sketch> changed = new ArrayList<>(boards);
    changed.set(i, board);
    return changed;
  }

  private static <T> List<T> without(List<T> list, int from, int count) {
    List<T> rest = new ArrayList<>(list);
    rest.subList(from, from + count).clear();
    return rest;
  }

  /**
   * Pieces in the rows that go are moved to the nearest row that stays, or the cut could not be
   * valid.
   */
  private Sketch withoutRows(Sketch board, int from, int count) {
    List<String> rows = without(board.rows(), from, count);
    int nearest = Math.min(from, rows.size() - 1);
    char[] kept = rows.get(nearest).toCharArray();
    for (String gone : board.rows().subList(from, from + count)) {
      for (int column = 0; column < kept.length; column++) {
        kept[column] =
            scenery.indexOf(gone.charAt(column)) < 0 ? gone.charAt(column) : kept[column];
      }
    }
    rows.set(nearest, new String(kept));
    return new Sketch(rows, board.declarations());
  }

  private Sketch withoutColumns(Sketch board, int from, int count) {
    return withoutRows(board.transposed(), from, count).transposed();
  }

  /**
   * Clears a run of cells, in reading order. A complete border stays, as a judge may promise it.
   */
  private Sketch simplified(Sketch board, int from, int count) {
    int margin = board.hasBorder('#') ? 1 : 0;
    int width = board.width();
    List<String> rows = new ArrayList<>(board.rows());
    int lastRow = Math.min(board.height() - 1 - margin, (from + count - 1) / width);
    for (int row = Math.max(margin, from / width); row <= lastRow; row++) {
      char[] cells = rows.get(row).toCharArray();
      int end = Math.min(width - margin, from + count - row * width);
      for (int column = Math.max(margin, from - row * width); column < end; column++) {
        cells[column] = scenery.indexOf(cells[column]) > 0 ? scenery.charAt(0) : cells[column];
      }
      rows.set(row, new String(cells));
    }
    return new Sketch(rows, board.declarations());
  }
}
