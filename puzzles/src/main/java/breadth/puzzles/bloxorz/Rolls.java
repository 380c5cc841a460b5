package breadth.puzzles.bloxorz;

import breadth.puzzles.Fields;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.Words;
import breadth.search.Route;
import java.util.List;

/** The block's way to the goal. */
record Rolls(Grid grid, BlockRules rules, Route<Long> route) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(Long.toString(route.cost()));
  }

  @Override
  public Fields evidence() {
    return new Fields().with("moves", route.cost()).with("route", route.spell("UDLR"));
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(grid);
    List<Integer> moves = route.moves();
    for (int step = 0; step < moves.size(); step++) {
      long state = route.states().get(step);
      char arrow = Direction.arrow(moves.get(step));
      picture.mark(BlockRules.firstCell(state), arrow, Picture.Tone.ROUTE);
      picture.mark(rules.secondCell(state), arrow, Picture.Tone.ROUTE);
    }
    picture.markPieces();
    picture.caption(Words.count(route.cost(), "move") + ": " + route.spell("UDLR"));
    picture.caption("An arrow is where the block rests, and the way it rolls next.");
    return picture;
  }
}
