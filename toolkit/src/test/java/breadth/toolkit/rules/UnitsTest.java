package breadth.toolkit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.toolkit.play.Move;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''        | 0 | cost 2                   | {cost=2}
          ''        | 7 | cost 2 and second cost 7 | {cost=2, secondCost=7}
          turn      | 0 | 2 turns                  | {turns=2}
          push move | 7 | 2 pushes in 7 moves      | {pushes=2, moves=7}
          hour coin | 1 | 2 hours with 1 coin      | {hours=2, coins=1}
          """)
  void costsAreNamedByWhatTheyCount(String nouns, int second, String words, String json) {
    assertThat(units(nouns).describe(new Score(2, second))).isEqualTo(words);
    assertThat(units(nouns).fields(new Score(2, second)).asMap()).hasToString(json);
  }

  @Test
  void aLongerRouteIsToldWhichCostCanBeLower() {
    assertThat(units("push move").shortOf(play(2, 7), play(2, 5)))
        .isEqualTo("2 pushes in 7 moves, but 5 moves suffice");
    assertThat(units("push move").shortOf(play(2, 7), play(1, 9)))
        .isEqualTo("2 pushes in 7 moves, but 1 push suffices");
    assertThat(units("").shortOf(play(3, 0), play(2, 0))).isEqualTo("cost 3, but cost 2 suffices");
    assertThat(units("").shortOf(play(1, 0), play(0, 0))).isEqualTo("cost 1, but cost 0 suffices");
  }

  @Test
  void movesAreCountedWhereNothingElseIs() {
    assertThat(units("").describe(play(1, 0))).isEqualTo("1 move");
    assertThat(units("turn").describe(play(1, 0))).isEqualTo("1 turn");
    assertThat(units("push").thenMoves()).isEqualTo(units("push move"));
    assertThat(units("move").thenMoves()).isEqualTo(units("move"));
    assertThat(units("").thenMoves()).isEqualTo(units(""));
  }

  private static Units units(String nouns) {
    return new Units(nouns.isEmpty() ? List.of() : List.of(nouns.split(" ", -1)));
  }

  private static Play<Integer> play(int cost, int second) {
    return new Play<>(0, List.of(new Move<>("a", 1, cost, second)));
  }
}
