package breadth.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts to where the player can walk agree with a plain flood. */
class RegionsTest {
  private final Random random = new Random(1);

  @Test
  void aRegionThatIsKeptUpPushByPushIsWhatAFloodFinds() {
    for (NaiveSokoban naive : Levels.LARGER) {
      for (DirectedLevel level : Levels.bothWays(Levels.of(naive))) {
        MutablePosition position = new MutablePosition(level.floor, level.boxes, level.player);
        PlayerReach reach = new PlayerReach(level.floor);
        for (int n = 0; n < 20 && Levels.pushAtRandom(level, position, random); n++) {
          reach.from(position.player, position.blocked);
          for (int square = 0; square <= level.floor.size; square++) {
            assertThat(position.reaches(square)).isEqualTo(reach.has(square));
          }
        }
      }
    }
  }

  @Test
  void twoSquaresAreOnOneSideOfABoxIfThePlayerCanWalkBetweenThem() {
    for (NaiveSokoban naive : Levels.LARGER) {
      DirectedLevel level = Levels.of(naive);
      Floor floor = level.floor;
      byte[] walls = floor.emptyOfBoxes();
      Arrays.stream(level.boxes).skip(1).forEach(frozen -> walls[frozen] = 1);
      ArticulationPoints sides = new ArticulationPoints(floor, walls);
      int box = level.boxes[0];
      PlayerReach reach = new PlayerReach(floor);
      reach.from(level.player, walls);
      int side = sides.sideOf(box, level.player);
      assertThat(side != ArticulationPoints.NONE).isEqualTo(reach.has(box));
      walls[box] = 1;
      reach.from(level.player, walls);
      for (int square = 0; square < floor.size && side != ArticulationPoints.NONE; square++) {
        if (walls[square] == 0) {
          assertThat(sides.sideOf(box, square) == side).isEqualTo(reach.has(square));
        }
      }
    }
  }
}
