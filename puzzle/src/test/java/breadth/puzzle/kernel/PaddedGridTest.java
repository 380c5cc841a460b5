package breadth.puzzle.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class PaddedGridTest {
  private final PaddedGrid grid =
      Grid.of(Legend.floor(".").walls("#").pieces("ST"), List.of("S.#", "..T")).padded();

  @Test
  void theBoardHasAFrameOfWallsThatIsTwoCellsThick() {
    byte[] outside = grid.outside();
    for (int row = -2; row < 4; row++) {
      for (int column = -2; column < 3; column++) {
        int cell = grid.cell(row, column);
        boolean isInside = row >= 0 && row < 2 && column >= 0;
        assertThat(grid.contains(cell)).isEqualTo(isInside);
        assertThat(outside[cell]).isEqualTo((byte) (isInside ? 0 : 1));
        assertThat(grid.symbol(cell)).isEqualTo(isInside && cell != grid.cell(0, 2) ? '.' : '#');
      }
    }
    assertThat(grid.length()).isGreaterThan(grid.cell(3, 4));
  }

  @Test
  void piecesAreNamedAsPeopleCount() {
    assertThat(grid.pieces())
        .containsExactly(new Piece('S', 0, 0, 1, 1), new Piece('T', 1, 2, 2, 3));
    assertThat(grid.name(grid.find('T'))).isEqualTo("[2, 3]");
    assertThatThrownBy(() -> grid.find('Z')).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void stepsGoUpDownLeftAndRight() {
    int[] steps = grid.steps();
    int from = grid.cell(1, 1);
    assertThat(Arrays.stream(steps).mapToObj(step -> grid.name(from + step)))
        .containsExactly("[1, 2]", "[3, 2]", "[2, 1]", "[2, 3]");
    assertThat(grid.stride()).isEqualTo(steps[Steps.DOWN]);
    for (int way = 0; way < Steps.COUNT; way++) {
      assertThat(steps[Steps.opposite(way)]).isEqualTo(-steps[way]);
    }
  }
}
