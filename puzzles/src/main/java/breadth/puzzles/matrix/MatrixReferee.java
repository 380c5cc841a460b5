package breadth.puzzles.matrix;

import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Numbers;
import breadth.puzzles.check.Referee;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;

/** Names the first wrong cell. The verdict's answer is every word, with single spaces between. */
final class MatrixReferee implements Referee<Grid> {
  @Override
  public Verdict judge(int number, Grid grid, Answers answers, Standard standard) {
    int[] distances = DistanceKernel.distances(grid);
    StringBuilder theirs = new StringBuilder();
    Kind kind = Kind.RIGHT;
    String reason = "right";
    for (int i = 0; i < grid.rows() * grid.columns() && kind != Kind.MISSING; i++) {
      int row = i / grid.columns();
      int column = i % grid.columns();
      String right = Integer.toString(distances[grid.cell(row, column)]);
      String word = answers.next();
      if (word != null) {
        theirs.append(i == 0 ? "" : " ").append(word);
      }
      if (kind == Kind.RIGHT && !right.equals(word)) {
        String cell = "row " + (row + 1) + ", column " + (column + 1);
        if (word == null) {
          kind = Kind.MISSING;
          reason = "the output ends before " + cell;
        } else {
          kind = Numbers.isNumber(word) ? Kind.WRONG_NUMBER : Kind.MALFORMED;
          reason = cell + " is " + Words.quote(word) + ", but its distance is " + right;
        }
      }
    }
    return new Verdict(kind, reason, theirs.toString());
  }
}
