package breadth.puzzles.bloxorz;

import breadth.puzzles.Solution;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import java.util.List;

/** The block's way to the goal. Swaps are in the route, but are not moves. */
record Rolls(Level level, long moves, String route) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(Long.toString(moves));
  }

  @Override
  public Fields evidence() {
    return new Fields().with("moves", moves).with("route", route);
  }

  @Override
  public Picture draw() {
    Grid grid = level.grid();
    Picture picture = new Picture(grid);
    GameRules rules = new GameRules(level);
    Block block = rules.start();
    for (int i = 0; i < route.length(); i++) {
      if (route.charAt(i) == GameRules.SWAP) {
        block = block.swapped();
        continue;
      }
      int direction = GameRules.ROLLS.indexOf(route.charAt(i));
      mark(block.active(), direction, picture);
      if (block.isWhole(grid)) {
        mark(block.other(), direction, picture);
      }
      block = rules.roll(block, direction).orElseThrow();
    }
    picture.markPieces();
    picture.caption(Words.count(moves, "move") + ": " + route);
    picture.caption("An arrow is where the block rests, and the way it rolls next.");
    return picture;
  }

  /** Bridges and switches keep their symbols. */
  private void mark(int cell, int direction, Picture picture) {
    Grid grid = level.grid();
    boolean declared = grid.terrain()[cell] > BlockRules.FRAGILE;
    picture.mark(
        cell, declared ? grid.symbol(cell) : Direction.arrow(direction), Picture.Tone.ROUTE);
  }
}
