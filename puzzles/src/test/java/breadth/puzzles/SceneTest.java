package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.bloxorz.Bloxorz;
import breadth.puzzles.boxes.PushingBoxes;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.circuit.Circuit;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.Lines;
import breadth.puzzles.json.Fields;
import breadth.puzzles.matrix.MatrixDistance;
import breadth.puzzles.sokoban.Sokoban;
import breadth.puzzles.view.Scene;
import breadth.search.Limits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the viewer records, on boards small enough to work out by eye. */
class SceneTest {
  private static final Limits NONE = Limits.defaults();

  @Test
  void framesAreKeptAsDifferences() {
    // The distances are 2 1 0 1 2.
    assertThat(search(scene(new MatrixDistance(), "1 5|00100")))
        .containsEntry("first", new int[] {5, 2, 2, 3, 3})
        .containsEntry("sizes", List.of(1L, 2L, 2L));
  }

  @Test
  void aSearchEndsWithTheGoalsLayer() {
    assertThat(search(scene(new Bloxorz(), "1 9|X..O.....")))
        .containsEntry("sizes", List.of(1L, 1L, 1L))
        .containsEntry("cut", false);
  }

  @Test
  void aLimitKeepsTheLayersBeforeIt() {
    assertThat(scene(new Bloxorz(), "1 7|X.....O").search(NONE.maxCost(1)).fields().asMap())
        .containsEntry("sizes", List.of(1L, 1L))
        .containsEntry("cut", true);
  }

  @Test
  void theFrontierReturnsToOldGroundAfterASwitch() {
    // Standing on the switch, and back again: the start's slot is 0, and its return is frame 4.
    Map<String, Object> trace =
        search(scene(new Bloxorz(), "1 7|X..1#aO|bridge a off|soft 1 on a"));
    assertThat(trace.get("returns").toString()).endsWith("4, 0]");
  }

  @Test
  void aCircuitsLayerIsItsPaidCornersAndThenItsFreeOnes() {
    assertThat(search(scene(new Circuit(), "2 2|/\\|\\\\")))
        .containsEntry("sizes", List.of(1L, 0L, 1L, 1L));
  }

  @Test
  void sokobanShowsOnlyWhatCanFinishWithinTheBestRoutesPushes() {
    Scene scene = scene(new Sokoban(), "########|#      #|#@$ .  #|#      #|########");
    assertThat(search(scene)).containsEntry("sizes", List.of(1L, 1L, 1L));
  }

  @Test
  void aRouteGoesAstrayOnlyWhenNoBestRouteIsLeft() {
    Scene open = scene(new Bloxorz(), "4 4|X...|....|....|...O");
    assertThat(faults(open, "RRDD")).isEmpty();
    assertThat(faults(open, "DDRR")).isEmpty();
    assertThat(faults(open, "DDR")).isEmpty();
    assertThat(faults(open, "DDUDRR")).containsExactly("astray 3");
    assertThat(faults(open, "RLL")).containsExactly("astray 2", "illegal 3");
    assertThat(faults(open, "RRDDU")).containsExactly("illegal 5");
  }

  @Test
  void onAnImpossibleBoardOnlyAnIllegalStepIsAFault() {
    assertThat(faults(scene(new Bloxorz(), "1 7|X...#.O"), "RLRRR")).containsExactly("illegal 5");
  }

  @Test
  void pushingBoxesCountsWalksAndKnowsALostBox() {
    Scene maze = scene(new PushingBoxes(), "3 6|S.....|.B..T.|......");
    assertThat(faults(maze, "sEEE")).isEmpty();
    assertThat(faults(maze, "snsEEE")).containsExactly("astray 2");
    assertThat(faults(maze, "sEEEE")).containsExactly("astray 5");
    assertThat(faults(maze, "sEe")).containsExactly("illegal 3");
  }

  @Test
  void sokobanJudgesByItsMeasure() {
    String level = "#######|#     #|#@$ . #|#######";
    assertThat(faults(scene(new Sokoban(), level), "udRR")).containsExactly("astray 1");
    assertThat(faults(scene(new Sokoban().optimizing("pushes"), level), "udRRR"))
        .containsExactly("astray 5");
  }

  private static <B extends Board> Scene scene(Puzzle<B> puzzle, String file) {
    return puzzle.scene(puzzle.reader(Lines.of("test", file.replace('|', '\n'))).all().get(0));
  }

  private static Map<String, Object> search(Scene scene) {
    scene.solve(NONE);
    return scene.search(NONE).fields().asMap();
  }

  private static List<String> faults(Scene scene, String route) {
    Verdict doubted = new Verdict(Verdict.Kind.UNDECIDED, "", route);
    Object faults = scene.replay(doubted, NONE).orElseThrow().fields().asMap().get("faults");
    return ((List<?>) faults)
        .stream()
            .map(fault -> ((Fields) fault).asMap())
            .map(fault -> fault.get("kind") + " " + fault.get("step"))
            .toList();
  }
}
