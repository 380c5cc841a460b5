package breadth.puzzles.matrix;

import breadth.puzzle.Canvas;
import breadth.puzzle.Cell;
import breadth.toolkit.builtin.Generator;
import java.util.List;
import java.util.Optional;

/** Matrices with one source, a few, or nothing else. */
final class MatrixGenerator implements Generator {
  /** Every cell is in the first layer, which overflows a small queue. */
  private static final String FULL = "full";

  /** A few sources whose waves meet, where searching from one at a time goes wrong or slow. */
  private static final String SPARSE = "sparse";

  @Override
  public List<String> kinds() {
    return List.of(RANDOM, OPEN, MAZE, LONGEST, SPARSE, FULL);
  }

  @Override
  public Optional<String> draw(String kind, Canvas canvas) {
    canvas.fill('0');
    switch (kind) {
      case OPEN -> canvas.set(canvas.anywhere(), '1');
      case MAZE -> canvas.maze(canvas.between(1, 4), '0', '1').set(canvas.anywhere(), '1');
      case LONGEST -> {
        int row = canvas.between(0, 1) * (canvas.rows - 1);
        canvas.set(new Cell(row, canvas.between(0, 1) * (canvas.columns - 1)), '1');
      }
      case SPARSE -> canvas.place('0', "1".repeat(canvas.between(2, 5)));
      case FULL -> canvas.fill('1');
      default -> canvas.scatter('0', '1', canvas.between(1, 30)).set(canvas.anywhere(), '1');
    }
    return Optional.of(canvas.sized());
  }
}
