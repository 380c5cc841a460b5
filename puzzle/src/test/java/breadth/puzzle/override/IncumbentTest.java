package breadth.puzzle.override;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class IncumbentTest {
  private final Incumbent incumbent = new Incumbent();

  @Test
  void onlyABetterRouteReplacesTheOneThatIsHeld() {
    assertThat(incumbent.best()).isEmpty();
    incumbent.offer("first", 5, 1);
    incumbent.offer("cheaper", 4, 9);
    incumbent.offer("shorter", 4, 8);
    incumbent.offer("equal", 4, 8);
    incumbent.offer("worse", 5, 0);
    assertThat(incumbent.best()).contains(new Incumbent.Best("shorter", 4, 8));
  }

  @Test
  void theLowerBoundNeverFalls() {
    incumbent.prove(7);
    incumbent.prove(3);
    incumbent.report(100, 2000);
    assertThat(List.of(incumbent.lowerBound(), incumbent.states(), incumbent.bytes()))
        .containsExactly(7L, 100L, 2000L);
  }
}
