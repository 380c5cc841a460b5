package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class LegendTest {
  @Test
  void eachSettingKeepsTheOthers() {
    Legend legend =
        Legend.floor(". ")
            .spelling('#', "-1")
            .spaced()
            .declared("d")
            .optional("S")
            .pieces("SS")
            .any("~")
            .walls("#");
    assertThat(legend)
        .isEqualTo(new Legend(". ", "#", "~", "SS", "S", "d", true, Map.of('#', "-1")));
    assertThat(legend.terrain()).isEqualTo(".# ~d");
  }

  @Test
  void aRowIsSpelledAsTheInputHasIt() {
    Legend legend = Legend.floor("0").walls("#");
    assertThat(legend.spell("0#0")).isEqualTo("0#0");
    assertThat(legend.spaced().spell("0#0")).isEqualTo("0 # 0");
    assertThat(legend.spelling('#', "-1").spelling('0', "10").spell("0#0")).isEqualTo("10 -1 10");
  }

  @Test
  void unclearSymbolsAreRefused() {
    assertThatThrownBy(() -> Legend.floor("")).hasMessageContaining("needs a symbol for the floor");
    assertThatThrownBy(() -> Legend.floor(".").walls("█")).hasMessageContaining("must be ASCII");
    assertThatThrownBy(() -> Legend.floor("\t")).hasMessageContaining("must be ASCII");
    assertThatThrownBy(() -> Legend.floor(".").walls("#").pieces("#"))
        .hasMessage("the legend gives '#' two meanings");
  }
}
