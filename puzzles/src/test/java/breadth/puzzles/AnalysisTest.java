package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.override.Incumbent;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.analyze.Start;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels small enough to count by eye. */
class AnalysisTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          bloxorz => X..O => status=solved, moves=2, optimalSolutions=1, reachableStates=3, lostStates=0, lostShare=0.0, statesByDepth=[1, 1, 1], essentialSwitches=[]
          bloxorz => X.O => status=impossible, optimalSolutions=0, reachableStates=2, lostStates=2
          bloxorz => X12.a.O|bridge a off|soft 1 on a|heavy 2 off a => essentialSwitches=[1]
          bloxorz => X12.a.O|bridge a off|soft 1 on a|soft 2 on a => essentialSwitches=[]
          pushing-boxes => S..|.B.|..T => pushes=2, moves=5, optimalSolutions=2
          pushing-boxes => .BS.T => status=impossible, optimalSolutions=0, reachableStates=7, lostStates=7
          sokoban => ######|#.$@ #|###### => pushes=1, moves=1, optimalSolutions=1, reachableStates=3, lostStates=0
          sokoban => #######|#.$@$.#|####### => pushes=2, moves=3, optimalSolutions=2, reachableStates=7
          sokoban pushes => #####|#@  #|# $ #|#  .#|##### => status=solved, pushes=2, optimalSolutions=2
          sokoban moves => #####|#@  #|# $ #|#  .#|##### => moves=5, pushes=2, optimalSolutions=2
          circuit => //|// => turns=2, optimalSolutions=1, reachableStates=5
          circuit => \\/|/\\ => turns=0, optimalSolutions=1, reachableStates=5, lostStates=0
          matrix-distance => 1 4|0100 => steps=2, reachableStates=4, statesByDepth=[1, 2, 1]
          nightmare => MG...ZZ => seconds=1, optimalSolutions=12
          """)
  void countsAreExact(String name, String level, String facts) {
    assertThat(analyze(name, level).fields().asMap().toString()).contains(facts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          bloxorz => ...X..O => 4 moves => "1 7|X.....O|0 0|"
          bloxorz => .1.XaaO|bridge a on|heavy 1 off a => 4 moves => "1 7|X1..aaO|bridge a on|heavy 1 off a|0 0|"
          pushing-boxes => 2 5|..BST|..... => 3 pushes in 9 moves, 3 pushes in 8 moves => "2 5|.B.ST|.....|0 0|"
          sokoban => #######|#  @$.#|####### => 1 push in 3 moves => "#######|#@  $.#|#######||"
          """)
  void theHardestStartIsALevel(String name, String level, String cost, String input) {
    List<Start> starts = analyze(name, level).starts();
    assertThat(starts).extracting(Start::cost).containsExactly(cost.split(", ", -1));
    assertThat(starts.get(starts.size() - 1).input()).contains(input.replace('|', '\n'));
  }

  private static Analysis<?, ?> analyze(String name, String level) {
    Problem puzzle = Fixtures.puzzle(name);
    return Analysis.of(
        puzzle, puzzle.reader(Fixtures.file(level)).next(), false, Fixtures.NONE, new Incumbent());
  }
}
