package breadth.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Limits;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** However much is learned, no bound is more than the pushes that are really left. */
class BoundTest {
  private final WorkMeter meter = new WorkMeter(Limits.defaults());
  private final Random random = new Random(1);
  private int patterns;

  @Test
  void noBoundPassesTheTruthAnywhereOnABestRoute() {
    int raised = 0;
    for (NaiveSokoban naive : Levels.LARGER) {
      DirectedLevel level = Levels.of(naive);
      int[] pushes = Levels.byTable(level, Measure.PUSHES).pushes();
      if (pushes.length == 0) {
        continue;
      }
      MutablePosition position = new MutablePosition(level.floor, level.boxes, level.player);
      raised += follow(level, position, pushes, naive);
      if (!level.hasSpareGoals()) {
        int[] pulls = new int[pushes.length];
        Arrays.setAll(pulls, at -> level.reverse(pushes[pushes.length - 1 - at]));
        raised += follow(level.backward(), position, pulls, naive);
      }
    }
    assertThat(patterns).isGreaterThan(Levels.COUNT / 3);
    assertThat(raised).as("bounds that patterns raised").isGreaterThan(Levels.COUNT / 10);
  }

  /** Plays a best route, and counts where the patterns say more than the matching. */
  private int follow(
      DirectedLevel level, MutablePosition position, int[] pushes, NaiveSokoban naive) {
    LowerBound bound = new LowerBound(level, meter);
    bound.matching.useFrozenBoxes();
    int raised = 0;
    for (int done = 0; done < pushes.length; done++) {
      learnAround(bound, position);
      int left = bound.of(position);
      assertThat(left).as("%s", naive).isLessThanOrEqualTo(pushes.length - done);
      assertThat(bound.after(pushes[done], position)).isLessThan(pushes.length - done);
      raised += left > bound.matching.of(position) ? 1 : 0;
      level.play(pushes[done], position);
    }
    assertThat(bound.of(position)).isZero();
    return raised;
  }

  private void learnAround(LowerBound bound, MutablePosition start) {
    MutablePosition position = new MutablePosition(bound.level.floor, start.boxes, start.player);
    for (int i = 0; i < 3; i++) {
      Conflicts conflicts = new Conflicts(bound, random.nextInt(4) == 0, meter);
      for (int box : position.boxes) {
        patterns += conflicts.learn(position, new int[] {box}).length > 0 ? 1 : 0;
      }
      Levels.pushAtRandom(bound.level, position, random);
    }
  }
}
