package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  private final Layout layout = new Layout(3, "aabxca");

  @Test
  void symbolsAreReadRowByRow() {
    assertThat(layout.rows()).isEqualTo(2);
    assertThat(layout).hasToString("aab\nxca");
    assertThat(layout.at(new Cell(1, 1))).isEqualTo('c');
    assertThat(layout.has(new Cell(1, 1), 'c')).isTrue();
    assertThat(layout.has(new Cell(1, 1), 'a')).isFalse();
    assertThat(layout.find('a')).isEqualTo(new Cell(0, 0));
    assertThat(layout.find('c')).isEqualTo(new Cell(1, 1));
    assertThat(layout.all('a')).containsExactly(new Cell(0, 0), new Cell(0, 1), new Cell(1, 2));
    assertThatThrownBy(() -> layout.find('?')).hasMessage("the layout has no '?'");
  }

  @Test
  void aChangeGivesANewLayoutThatEqualsOneWithTheSameSymbols() {
    assertThat(layout.with(new Cell(1, 0), 'é')).isEqualTo(new Layout(3, "aabéca"));
    assertThat(layout.swap(new Cell(0, 2), new Cell(1, 0)))
        .isEqualTo(new Layout(3, "aaxbca"))
        .hasSameHashCodeAs(new Layout(3, "aaxbca"))
        .doesNotHaveSameHashCodeAs(layout)
        .isNotEqualTo(layout);
    assertThat(layout)
        .isEqualTo(Layout.of(Grid.of(Legend.floor("abc").pieces("x"), List.of("aab", "xca"))))
        .isNotEqualTo(new Layout(2, "aabxca"));
  }

  @ParameterizedTest
  @CsvSource({"-1,2", "2,0", "1,-1", "0,3", "1431655766,0"})
  void aCellOutsideDoesNotWrapToAnotherRow(int row, int column) {
    Cell cell = new Cell(row, column);
    assertThat(layout.contains(cell)).isFalse();
    assertThat(layout.has(cell, 'b')).isFalse();
    assertThatThrownBy(() -> layout.with(cell, 'b')).hasMessageContaining("outside the layout");
  }

  @Test
  void theCellsMustFillWholeRows() {
    assertThat(new Layout(1, "ab").rows()).isEqualTo(2);
    assertThatThrownBy(() -> new Layout(2, "abc")).hasMessage("3 cells do not make rows of 2");
    assertThatThrownBy(() -> new Layout(0, "")).isInstanceOf(IllegalArgumentException.class);
  }
}
