package breadth.toolkit.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.toolkit.read.CaseReader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
  private static List<String> pick(String list) {
    CaseReader<String> file = CaseReader.of(List.of("a", "b", "c", "d", "e"));
    return new Selection<>(file, "f", BoardNumbers.parse(list).orElseThrow()).all();
  }

  @ParameterizedTest
  @CsvSource({"4, d", "'5, 2-3', bce", "4-, de", "'1-3,2', abc"})
  void boardsComeOnceAndInTheFilesOrder(String list, String boards) {
    assertThat(String.join("", pick(list))).isEqualTo(boards);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "3-2", "-2", "1-2-3", "1,", "x", "9999999999"})
  void aBadListIsRefused(String list) {
    assertThat(BoardNumbers.parse(list)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"6", "6-", "2-6"})
  void theFileMustReachEveryNumber(String list) {
    assertThatThrownBy(() -> pick(list))
        .isInstanceOf(NoSuchBoard.class)
        .hasMessageEndingWith("f has 5 boards");
  }
}
