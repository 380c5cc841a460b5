package breadth.toolkit.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
  private final Play<String> play =
      new Play<>(
          "start",
          List.of(new Move<>("a", "middle", Integer.MAX_VALUE, 1), new Move<>("b", "end", 2, 3)));

  @Test
  void aPlayKnowsItsStatesAndAddsUpItsCosts() {
    assertThat(play.states()).containsExactly("start", "middle", "end");
    assertThat(play.names()).containsExactly("a", "b");
    assertThat(play.last()).isEqualTo("end");
    assertThat(play.upTo(1).last()).isEqualTo("middle");
    assertThat(Score.of(play)).isEqualTo(new Score(Integer.MAX_VALUE + 2L, 4));
  }

  @Test
  void theSecondCostOnlyBreaksTies() {
    assertThat(new Score(1, 9)).isLessThan(new Score(2, 0)).isGreaterThan(new Score(1, 8));
    assertThat(new Score(1, 9).plus(new Score(2, 3))).isEqualTo(new Score(3, 12));
  }

  @ParameterizedTest
  @CsvSource({
    "0,0,true,false",
    "1,0,false,true",
    "0,1,false,false",
    "1,1,false,false",
    "2,0,false,false"
  })
  void aSecondCostMakesAMoveNeitherFreeNorPlain(int cost, int second, boolean free, boolean one) {
    Move<String> move = new Move<>("a", "next", cost, second);
    assertThat(List.of(move.isFree(), move.costsOne())).containsExactly(free, one);
  }
}
