package breadth.puzzles.bloxorz;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.grid.Piece;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Format;
import breadth.puzzles.input.JudgeFile;
import breadth.puzzles.input.Lines;
import breadth.search.Outcome;
import java.util.List;

/** Roll a 1x1x2 block until it stands on the goal. Time and memory are proportional to the cells. */
public final class Bloxorz implements Puzzle<Grid> {
  private static final Format FORMAT =
      new Format(
          new Legend(".#E", BlockRules.HOLE, "OXX", "OX", ""),
          Format.Framing.TERMINATED,
          Format.MOST_CELLS);

  @Override
  public String name() {
    return "bloxorz";
  }

  @Override
  public String help() {
    return """
        Roll a 1x1x2 block until it stands on the goal, in the fewest moves.
        # hole   . floor   E fragile floor   O goal   X the block (two X: lying)
        Each board is ROWS COLUMNS and its rows; 0 0 ends the file.
        """;
  }

  @Override
  public String example() {
    return """
        4 7
        X..E...
        ...E.#.
        ##...O.
        ##.....
        0 0
        """;
  }

  @Override
  public BoardReader<Grid> reader(Lines lines) {
    JudgeFile file = new JudgeFile(lines, FORMAT);
    return () -> {
      Grid grid = file.next();
      if (grid != null) {
        checkBlock(grid.pieces('X'), lines);
      }
      return grid;
    };
  }

  private static void checkBlock(List<Piece> halves, Lines lines) {
    Piece first = halves.get(0);
    Piece last = halves.get(halves.size() - 1);
    if (last.row() - first.row() + Math.abs(last.column() - first.column()) > 1) {
      throw lines.error(last, "an 'X' apart from the first", "the block's two cells side by side");
    }
  }

  @Override
  public Outcome<Solution> solve(Grid grid, Effort effort) {
    BlockRules rules = new BlockRules(grid);
    if (!effort.evidence()) {
      return Solution.ofCost(BlockKernel.moves(grid, rules.start()));
    }
    return rules.search().limits(effort.limits()).routeTo(rules.goal()).map(route -> new Rolls(grid, rules, route));
  }

  @Override
  public String impossible() {
    return "Impossible";
  }
}
