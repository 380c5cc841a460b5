package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTest {
  private final Cell cell = new Cell(5, 7, 2);

  @ParameterizedTest
  @CsvSource({
    "UP,U,-1,0,0", "DOWN,D,1,0,0", "LEFT,L,0,-1,0", "RIGHT,R,0,1,0",
    "UP_LEFT,UL,-1,-1,0", "UP_RIGHT,UR,-1,1,0", "DOWN_LEFT,DL,1,-1,0", "DOWN_RIGHT,DR,1,1,0",
    "PREVIOUS_LAYER,<,0,0,-1", "NEXT_LAYER,>,0,0,1"
  })
  void stepsAndTurnsFollowTheGeometry(Direction way, String letter, int down, int right, int deep) {
    assertThat(way.letter()).isEqualTo(letter);
    assertThat(cell.step(way)).isEqualTo(new Cell(5 + down, 7 + right, 2 + deep));
    assertThat(cell.step(way.turnRight())).isEqualTo(new Cell(5 + right, 7 - down, 2 + deep));
    assertThat(cell.step(way.turnLeft())).isEqualTo(new Cell(5 - right, 7 + down, 2 + deep));
    assertThat(cell.step(way).step(way.opposite())).isEqualTo(cell);
  }

  /** The order decides which of several best routes is printed. */
  @Test
  void theListsOfDirectionsKeepTheirOrder() {
    assertThat(letters(Direction.FOUR)).isEqualTo("U D L R");
    assertThat(letters(Direction.DIAGONALS)).isEqualTo("UL UR DL DR");
    assertThat(letters(Direction.EIGHT)).isEqualTo("U D L R UL UR DL DR");
    assertThat(letters(Direction.SIX)).isEqualTo("U D L R < >");
  }

  @Test
  void distancesAddUpRowsColumnsAndLayers() {
    assertThat(cell.plus(-2, 3)).isEqualTo(new Cell(3, 10, 2));
    assertThat(cell.distanceTo(new Cell(6, 3, 9))).isEqualTo(1 + 4 + 7);
  }

  @Test
  void peopleCountFromOne() {
    assertThat(new Cell(0, 4)).hasToString("[1, 5]");
    assertThat(cell).hasToString("[6, 8] of layer 3");
  }

  @Test
  void theCellsOfAGridHaveDifferentHashCodes() {
    IntStream hashes =
        IntStream.range(0, 20_000).map(i -> new Cell(i / 200, i % 100, i / 100 % 2).hashCode());
    assertThat(hashes.distinct().count()).isEqualTo(20_000);
  }

  private static String letters(List<Direction> ways) {
    return ways.stream().map(Direction::letter).collect(Collectors.joining(" "));
  }
}
