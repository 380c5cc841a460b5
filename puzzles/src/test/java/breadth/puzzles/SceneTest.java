package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.art.Fields;
import breadth.search.Limits;
import breadth.toolkit.check.Judgement;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.view.Scene;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the viewer records, on boards small enough to work out by eye. */
class SceneTest {
  private static final Limits NONE = Limits.defaults();

  @Test
  void framesAreKeptAsDifferences() {
    // The distances are 2 1 0 1 2.
    assertThat(search(scene("matrix-distance", "1 5|00100")))
        .containsEntry("first", new int[] {5, 2, 2, 3, 3})
        .containsEntry("sizes", List.of(1L, 2L, 2L));
  }

  @Test
  void aSearchEndsWithTheGoalsLayer() {
    assertThat(search(scene("bloxorz", "1 9|X..O.....")))
        .containsEntry("sizes", List.of(1L, 1L, 1L))
        .containsEntry("cut", false);
  }

  @Test
  void aLimitKeepsTheLayersBeforeIt() {
    assertThat(search(scene("bloxorz", "1 7|X.....O"), NONE.maxStates(2)))
        .containsEntry("sizes", List.of(1L, 1L))
        .containsEntry("cut", true);
  }

  @Test
  void theFrontierReturnsToOldGroundAfterASwitch() {
    // Standing on the switch, and back again: the start's slot is 0, and its return is frame 4.
    Map<String, Object> trace = search(scene("bloxorz", "1 7|X..1#aO|bridge a off|soft 1 on a"));
    assertThat(trace.get("returns").toString()).endsWith("4, 0]");
  }

  @Test
  void aCircuitsLayerIsItsPaidCornersAndThenItsFreeOnes() {
    assertThat(search(scene("circuit", "2 2|/\\|\\\\")))
        .containsEntry("sizes", List.of(1L, 0L, 1L, 1L));
  }

  @Test
  void sokobanShowsOnlyWhatCanFinishWithinTheBestRoutesPushes() {
    Board scene = scene("sokoban", "########|#      #|#@$ .  #|#      #|########");
    assertThat(search(scene)).containsEntry("sizes", List.of(1L, 1L, 1L));
  }

  @Test
  void aRouteGoesAstrayOnlyWhenNoBestRouteIsLeft() {
    Board open = scene("bloxorz", "4 4|X...|....|....|...O");
    assertThat(faults(open, "RRDD")).isEmpty();
    assertThat(faults(open, "DDRR")).isEmpty();
    assertThat(faults(open, "DDR")).isEmpty();
    assertThat(faults(open, "DDUDRR")).containsExactly("astray 3");
    assertThat(faults(open, "RLL")).containsExactly("astray 2", "illegal 3");
    assertThat(faults(open, "RRDDU")).containsExactly("illegal 5");
  }

  @Test
  void onAnImpossibleBoardOnlyAnIllegalStepIsAFault() {
    assertThat(faults(scene("bloxorz", "1 7|X...#.O"), "RLRRR")).containsExactly("illegal 5");
  }

  @Test
  void pushingBoxesCountsWalksAndKnowsALostBox() {
    Board maze = scene("pushing-boxes", "3 6|S.....|.B..T.|......");
    assertThat(faults(maze, "sEEE")).isEmpty();
    assertThat(faults(maze, "snsEEE")).containsExactly("astray 2");
    assertThat(faults(maze, "sEEEE")).containsExactly("astray 5");
    assertThat(faults(maze, "sEe")).containsExactly("illegal 3");
  }

  @Test
  void sokobanJudgesByItsMeasure() {
    String level = "#######|#     #|#@$ . #|#######";
    assertThat(faults(scene("sokoban", level), "udRR")).containsExactly("astray 1");
    assertThat(faults(scene("sokoban pushes", level), "udRRR")).containsExactly("astray 5");
  }

  private record Board(Problem puzzle, Game<?, ?> game) {}

  private static Board scene(String name, String file) {
    Problem puzzle = Fixtures.puzzle(name);
    return new Board(puzzle, puzzle.reader(Fixtures.file(file)).next());
  }

  private static Map<String, Object> search(Board board) {
    return search(board, NONE);
  }

  private static Map<String, Object> search(Board board, Limits limits) {
    return ((Fields) new Scene<>(board.game, limits).fields().asMap().get("search")).asMap();
  }

  private static List<String> faults(Board board, String route) {
    String heading = board.puzzle.name().equals("pushing-boxes") ? "Maze #1|" : "";
    return faults(board.game, new Referee(board.puzzle, Fixtures.file(heading + route)));
  }

  private static <B, S> List<String> faults(Game<B, S> game, Referee referee) {
    Judgement<S> judgement = referee.judge(1, game, new Strictness(false, true, NONE));
    Object faults =
        new Scene<>(game, NONE).theirs(judgement).orElseThrow().fields().asMap().get("faults");
    return ((List<?>) faults)
        .stream()
            .map(fault -> ((Fields) fault).asMap())
            .map(fault -> fault.get("kind") + " " + fault.get("step"))
            .toList();
  }
}
