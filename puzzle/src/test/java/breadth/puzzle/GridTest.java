package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
  private static final Legend LEGEND =
      Legend.floor(".~").walls("#X").any("M").pieces("SZZ").optional("k");
  private static final List<String> ROWS = List.of("S.#~M", "ZXk.Z", ".M#..");
  private final Grid grid = Grid.of(LEGEND, ROWS);

  @Test
  void everyCellHasItsSymbolAndOnlyWallsAreClosed() {
    assertThat(List.of(grid.rows(), grid.columns(), grid.layers())).containsExactly(3, 5, 1);
    assertThat(grid.legend()).isEqualTo(LEGEND);
    assertThat(grid).hasToString(String.join("\n", ROWS));
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 5; column++) {
        Cell cell = new Cell(row, column);
        char symbol = ROWS.get(row).charAt(column);
        assertThat(grid.at(cell)).isEqualTo(symbol);
        assertThat(grid.isOpen(cell)).isEqualTo(symbol != '#' && symbol != 'X');
        assertThat(grid.isOnEdge(cell)).isEqualTo(row != 1 || column == 0 || column == 4);
        assertThat(grid.cell(grid.index(cell))).isEqualTo(cell);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"-1,0,0", "3,0,0", "0,-1,0", "0,5,0", "0,0,-1", "0,0,1", "0,7,0"})
  void aCellOffTheGridIsNotOpenAndHasNoSymbol(int row, int column, int layer) {
    Cell cell = new Cell(row, column, layer);
    assertThat(grid.contains(cell)).isFalse();
    assertThat(Grid.blank(3, 5).isOpen(cell)).isFalse();
    assertThatThrownBy(() -> grid.at(cell)).hasMessageContaining("is off the grid");
  }

  @Test
  void symbolsAreFoundInReadingOrder() {
    assertThat(grid.all('Z')).containsExactly(new Cell(1, 0), new Cell(1, 4));
    assertThat(grid.all('#')).containsExactly(new Cell(0, 2), new Cell(2, 2));
    assertThat(grid.all('.')).hasSize(5).startsWith(new Cell(0, 1));
    assertThat(grid.find('M')).isEqualTo(new Cell(0, 4));
    assertThat(grid.find('k')).isEqualTo(new Cell(1, 2));
    assertThatThrownBy(() -> grid.find('?')).hasMessage("the grid has no '?'");
    assertThat(Grid.blank(2, 3).all('.')).hasSize(6);
  }

  @Test
  void layersLieOneBelowAnother() {
    Grid flat = Grid.of(LEGEND, List.of("..", "..", ".#", "S."));
    Grid tower = new Grid(LEGEND, 2, flat.padded());
    assertThat(tower.rows()).isEqualTo(2);
    assertThat(tower.find('S')).isEqualTo(new Cell(1, 0, 1));
    assertThat(tower.isOpen(new Cell(0, 1, 0))).isTrue();
    assertThat(tower.isOpen(new Cell(0, 1, 1))).isFalse();
  }

  @Test
  void badRowsAreRefused() {
    assertThatThrownBy(() -> Grid.of(LEGEND, List.of("..", ".")))
        .hasMessage("row 2 is not as long as the first");
    assertThatThrownBy(() -> Grid.of(LEGEND, List.of(".?"))).hasMessage("the legend has no '?'");
  }
}
