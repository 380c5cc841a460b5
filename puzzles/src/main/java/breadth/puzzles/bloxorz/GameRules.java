package breadth.puzzles.bloxorz;

import breadth.puzzles.bloxorz.Level.Lever;
import breadth.puzzles.bloxorz.Level.Split;
import breadth.puzzles.bloxorz.Level.Switch;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Piece;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Route;
import breadth.search.Search;
import java.util.List;
import java.util.Optional;

/**
 * The whole game: bridges, switches and splitting. Swapping halves is free, so a state leaves out
 * which is active: it is the two cells in order, and the bridges.
 */
final class GameRules implements LongSpace {
  static final String ROLLS = "UDLR";
  static final char SWAP = 'S';

  /** Two cells below this and 26 bridges just fit a long. */
  static final int MOST_CELLS = 500_000;

  private final Level level;
  private final Grid grid;
  private final int[] steps;
  private final int goal;
  private final long cells;

  GameRules(Level level) {
    this.level = level;
    grid = level.grid();
    steps = grid.steps();
    goal = grid.find('O');
    cells = (long) grid.rows() * grid.columns();
  }

  Search<Long> search() {
    return Search.ofLongs(this).from(state(start()));
  }

  Block start() {
    List<Piece> halves = grid.pieces('X');
    return new Block(
        grid.cell(halves.get(0)), grid.cell(halves.get(halves.size() - 1)), level.bridges());
  }

  boolean isWon(Block block) {
    return block.isStanding() && block.active() == goal;
  }

  boolean isWon(long state) {
    return isWon(block(state));
  }

  /** A move's number is its direction, plus four if it is the later half that moves. */
  @Override
  public void moves(long state, LongMoves moves) {
    Block block = block(state);
    int count = isWon(block) ? 0 : block.isWhole(grid) ? Direction.COUNT : 2 * Direction.COUNT;
    for (int move = 0; move < count; move++) {
      Optional<Block> next =
          roll(move < Direction.COUNT ? block : block.swapped(), move % Direction.COUNT);
      if (next.isPresent()) {
        moves.add(move, state(next.get()));
      }
    }
  }

  /** One move, or empty if the block falls. Halves that end side by side have rejoined. */
  Optional<Block> roll(Block block, int direction) {
    if (!block.isWhole(grid)) {
      int half = block.active() + steps[direction];
      return isFloor(half, block)
          ? Optional.of(new Block(half, block.other(), fire(half, false, block.bridges())))
          : Optional.empty();
    }
    Block landed = tip(block, direction);
    if (!isFloor(landed.first(), block) || !isFloor(landed.last(), block)) {
      return Optional.empty();
    }
    return landed.isStanding() ? stand(landed.first(), block.bridges()) : Optional.of(lie(landed));
  }

  /** Where a whole block lands, whatever is there. */
  Block tip(Block block, int direction) {
    int step = steps[direction];
    int front = step < 0 ? block.first() : block.last();
    if (block.isStanding()) {
      return new Block(front + step, front + 2 * step, block.bridges());
    }
    if (block.last() - block.first() == Math.abs(step)) {
      return new Block(front + step, front + step, block.bridges());
    }
    return new Block(block.active() + step, block.other() + step, block.bridges());
  }

  private Optional<Block> stand(int cell, int bridges) {
    if (grid.terrain()[cell] == BlockRules.FRAGILE) {
      return Optional.empty();
    }
    return Optional.of(
        level.switches().get(grid.symbol(cell)) instanceof Split split
            ? new Block(split.first(), split.second(), bridges)
            : new Block(cell, cell, fire(cell, true, bridges)));
  }

  /** Of two switches, the left one fires first in a row, and the lower one in a column. */
  private Block lie(Block landed) {
    boolean inRow = landed.last() - landed.first() == 1;
    int bridges = fire(inRow ? landed.first() : landed.last(), false, landed.bridges());
    bridges = fire(inRow ? landed.last() : landed.first(), false, bridges);
    return new Block(landed.active(), landed.other(), bridges);
  }

  private int fire(int cell, boolean standing, int bridges) {
    Switch tile = level.switches().get(grid.symbol(cell));
    return tile instanceof Lever lever && (standing || !lever.heavy())
        ? lever.fire(bridges)
        : bridges;
  }

  boolean isFloor(int cell, Block before) {
    char symbol = grid.symbol(cell);
    return Level.isBridge(symbol) ? (before.bridges() & Level.bridge(symbol)) != 0 : symbol != '#';
  }

  /** A route in letters, with a swap wherever the half that moves is not the active one. */
  String spell(Route<Long> route) {
    StringBuilder letters = new StringBuilder();
    Block block = start();
    for (int move : route.moves()) {
      int moving = move < Direction.COUNT ? block.first() : block.last();
      if (!block.isWhole(grid) && moving != block.active()) {
        block = block.swapped();
        letters.append(SWAP);
      }
      block = roll(block, move % Direction.COUNT).orElseThrow();
      letters.append(ROLLS.charAt(move % Direction.COUNT));
    }
    return letters.toString();
  }

  long state(Block block) {
    return (block.bridges() * cells + place(block.first())) * cells + place(block.last());
  }

  /** With the earlier half active. */
  Block block(long state) {
    long rest = Long.divideUnsigned(state, cells);
    return new Block(cell(rest % cells), cell(state - rest * cells), (int) (rest / cells));
  }

  private long place(int cell) {
    return (long) grid.row(cell) * grid.columns() + grid.column(cell);
  }

  private int cell(long place) {
    return grid.cell((int) place / grid.columns(), (int) place % grid.columns());
  }
}
