package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.grid.Board;
import breadth.search.Limits;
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
          """)
  void countsAreExact(String name, String level, String facts) {
    String[] words = name.split(" ", -1);
    Puzzle<?> puzzle =
        words.length > 1 ? Fixtures.puzzle(words[0]).optimizing(words[1]) : Fixtures.puzzle(name);
    assertThat(analyze(puzzle, level)).contains(facts);
  }

  private static <B extends Board> String analyze(Puzzle<B> puzzle, String level) {
    Analysis analysis = new Analysis();
    puzzle
        .analyst()
        .orElseThrow()
        .analyze(puzzle.reader(Fixtures.file(level)).next(), Limits.defaults(), analysis);
    return analysis.facts().asMap().toString();
  }
}
