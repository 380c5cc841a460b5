package breadth.puzzles.matrix;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.check.Referee;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Format;
import breadth.puzzles.input.JudgeFile;
import breadth.puzzles.input.Lines;
import breadth.puzzles.view.Scene;
import breadth.search.Outcome;

/** Each cell's distance to the nearest 1. Time and memory are proportional to the cells. */
public final class MatrixDistance implements Puzzle<Grid> {
  private static final Format FORMAT =
      new Format(new Legend("01", 0, ""), Format.Framing.SINGLE, Format.MOST_CELLS);

  @Override
  public String name() {
    return "matrix-distance";
  }

  @Override
  public String help() {
    return """
    Give each cell its Manhattan distance to the nearest 1, or -1 if there is no 1.
    0 empty   1 source
    The file is ROWS COLUMNS and the rows.
    """;
  }

  @Override
  public String example() {
    return """
    3 6
    100000
    000000
    000010
    """;
  }

  @Override
  public BoardReader<Grid> reader(Lines lines) {
    return new JudgeFile(lines, FORMAT);
  }

  @Override
  public Outcome<Solution> solve(Grid grid, Effort effort) {
    int[] distances =
        effort.evidence() ? Waves.distances(grid, effort.limits()) : DistanceKernel.distances(grid);
    return new Outcome.Found<>(new DistanceMap(grid, distances));
  }

  @Override
  public String impossible() {
    return Integer.toString(Waves.NO_SOURCE);
  }

  @Override
  public Referee<Grid> referee() {
    return new MatrixReferee();
  }

  @Override
  public Generator generator() {
    return new MatrixGenerator();
  }

  @Override
  public Scene scene(Grid grid) {
    return MatrixScene.of(grid);
  }
}
