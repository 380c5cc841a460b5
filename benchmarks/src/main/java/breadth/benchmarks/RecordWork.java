package breadth.benchmarks;

import breadth.search.Search;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Spaces whose states are records, written the natural way, with generated methods only. */
public enum RecordWork {
  /** An open 1000x1000 grid with a key in the middle. */
  GRID(1_999_999, new Walk(new Cell(0, 0), 0), (state, next) -> walk((Walk) state, next)),

  /** The 2x5 sliding puzzle, whose states are scattered thinly over their ranges. */
  TILES(
      1_814_400,
      new Board(new Row(0, 1, 2, 3, 4), new Row(5, 6, 7, 8, 9)),
      (state, next) -> slide((Board) state, next));

  private static final int SIDE = 1000;

  record Cell(int row, int column) {}

  record Walk(Cell at, int keys) {}

  record Row(int a, int b, int c, int d, int e) {}

  record Board(Row top, Row bottom) {}

  final int states;

  @SuppressWarnings("ImmutableEnumChecker")
  final Record start;

  @SuppressWarnings("ImmutableEnumChecker")
  final BiConsumer<Record, Consumer<Record>> successors;

  RecordWork(int states, Record start, BiConsumer<Record, Consumer<Record>> successors) {
    this.states = states;
    this.start = start;
    this.successors = successors;
  }

  Search<Record> search() {
    return Search.<Record>ofObjects((state, moves) -> successors.accept(state, moves::add))
        .from(start);
  }

  private static void walk(Walk from, Consumer<Record> next) {
    for (int way = 0; way < 4; way++) {
      int row = from.at().row() + (way == 0 ? -1 : way == 1 ? 1 : 0);
      int column = from.at().column() + (way == 2 ? -1 : way == 3 ? 1 : 0);
      if (row >= 0 && row < SIDE && column >= 0 && column < SIDE) {
        int found = row == SIDE / 2 && column == SIDE / 2 ? 1 : 0;
        next.accept(new Walk(new Cell(row, column), from.keys() | found));
      }
    }
  }

  private static void slide(Board from, Consumer<Record> next) {
    Row top = from.top();
    Row low = from.bottom();
    int[] tiles = {top.a, top.b, top.c, top.d, top.e, low.a, low.b, low.c, low.d, low.e};
    int blank = 0;
    while (tiles[blank] != 0) {
      blank++;
    }
    next.accept(slid(tiles, (blank + 5) % 10, blank));
    if (blank % 5 > 0) {
      next.accept(slid(tiles, blank - 1, blank));
    }
    if (blank % 5 < 4) {
      next.accept(slid(tiles, blank + 1, blank));
    }
  }

  private static Board slid(int[] tiles, int from, int blank) {
    int[] t = tiles.clone();
    t[blank] = t[from];
    t[from] = 0;
    return new Board(new Row(t[0], t[1], t[2], t[3], t[4]), new Row(t[5], t[6], t[7], t[8], t[9]));
  }
}
