package breadth.toolkit.solve;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.MoveList;
import breadth.search.LongMoves;
import breadth.search.Search;
import breadth.toolkit.rules.Signal;
import java.util.function.BiConsumer;

/**
 * States that are cells, as indices, so that they are marked in an array and never hashed. There is
 * room for one cell around the grid; one further off is a {@link Signal}.
 */
final class CellKeys<S> implements Keys<S, Long> {
  private final Grid grid;
  private final int columnBits;
  private final int rowBits;

  CellKeys(Grid grid) {
    this.grid = grid;
    columnBits = Integer.SIZE - Integer.numberOfLeadingZeros(grid.columns() + 1);
    rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(grid.rows() + 1);
  }

  @Override
  public Long key(S state) {
    return index(state);
  }

  @Override
  public S state(Long key) {
    return cell(key);
  }

  @Override
  public Search<Long> search(BiConsumer<S, MoveList<S>> rules, Pricing pricing) {
    IndexRelay relay = new IndexRelay(pricing);
    return Search.ofIndices(
        (long) grid.layers() << (rowBits + columnBits),
        (index, moves) -> {
          relay.moves = moves;
          relay.count = 0;
          rules.accept(cell(index), relay);
        });
  }

  private long index(S state) {
    if (state instanceof Cell cell
        && ((cell.row() + 1) >>> rowBits | (cell.column() + 1) >>> columnBits) == 0
        && cell.layer() >= 0
        && cell.layer() < grid.layers()) {
      return ((long) cell.layer() << rowBits | (cell.row() + 1)) << columnBits
          | (cell.column() + 1);
    }
    throw new Signal(Signal.Reason.OFF_THE_GRID);
  }

  @SuppressWarnings("unchecked") // Only cells are ever given an index.
  private S cell(long index) {
    int row = (int) (index >>> columnBits) & ((1 << rowBits) - 1);
    int column = (int) index & ((1 << columnBits) - 1);
    return (S) new Cell(row - 1, column - 1, (int) (index >>> (rowBits + columnBits)));
  }

  private final class IndexRelay extends Relay<S> {
    @SuppressWarnings("NullAway.Init") // Set before each state's moves.
    LongMoves moves;

    IndexRelay(Pricing pricing) {
      super(pricing);
    }

    @Override
    void send(int move, S next, int cost, int secondCost) {
      if (secondCost == 0) {
        moves.add(move, index(next), cost);
      } else {
        moves.add(move, index(next), cost, secondCost);
      }
    }
  }
}
