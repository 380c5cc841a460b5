package breadth.puzzles;

import static breadth.puzzles.Fixtures.file;
import static breadth.puzzles.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Limits;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.rules.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
  private static final String LEVELS =
      "#######|#@ $ .#|#     #|#######||####|#@*#|####||#####|#$@.#|#####";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          pushing-boxes => S..|.B.|..T => Maze #1|eSwsE => RIGHT => right
          pushing-boxes => S..|.B.|..T => Maze  #1 sEneS => RIGHT => right
          pushing-boxes => S..|.B.|..T => Maze # 1 sEneS => MALFORMED => the output is 'Maze # 1 sEneS'
          pushing-boxes => S..|.B.|..T => Maze #1|sE|neS => UNFINISHED => ends short of a goal
          pushing-boxes => SBT => Maze #1 => MISSING => the output ends
          pushing-boxes => S..|.B.|..T => Maze #1|snsEneS => NOT_BEST => board 1: 2 pushes in 7 moves, but 5 moves suffice
          pushing-boxes => .....|SBT..|..... => Maze #1|EEneesW => NOT_BEST => 3 pushes in 7 moves, but 1 push suffices
          pushing-boxes => S..|.B.|..T => Maze #1|n => ILLEGAL => illegal at step 1: 'n' walks off the board
          pushing-boxes => SB#T => Maze #1|E => ILLEGAL => 'E' pushes the box into the rock at [1, 3]
          pushing-boxes => SBT => Maze #1|e => ILLEGAL => a push is a capital
          pushing-boxes => S.BT => Maze #1|EE => ILLEGAL => step 1: 'E' is a push, but the box is not there
          pushing-boxes => SB.T => Maze #1|E => UNFINISHED => the box at [1, 3]
          pushing-boxes => SBT => Maze #1|Impossible. => FALSE_IMPOSSIBLE => it can be done with 1 push in 1 move
          pushing-boxes => BST => Maze #1|Impossible => MALFORMED => or 'Maze #1 Impossible.'
          pushing-boxes => SBT => Maze #2|E => MALFORMED => expected 'Maze #1 ROUTE'
          pushing-boxes => SBT => Maze #1|E|Maze #2|E => EXTRA => goes on after the last answer
          pushing-boxes => 1 3|SBT|1 3|SBT => Maze #1|||Maze #2|E => UNFINISHED => board 1: the route is empty
          pushing-boxes => 1 3|SBT|1 3|SBT => Maze #1|Maze #2|E => UNFINISHED => board 1: the route is empty
          circuit => 1 2|//|1 1|/ => NO  SOLUTION 1 => RIGHT => right
          circuit => 1 2|//|1 1|/ => NO SOLUTION => MISSING => board 2: the output ends
          circuit => 1 2|// => 1 => FALSE_POSSIBLE => the answer is 'NO SOLUTION'
          circuit => 1 2|// => NOSOLUTION => MALFORMED => expected a number or 'NO SOLUTION'
          circuit => 1 1|/ => 2 => WRONG_NUMBER => the output is '2', but the answer is '1'
          circuit => 1 1|/ => 1.0 => MALFORMED => expected a number
          nightmare => MG.....Z|.......Z => -1 => FALSE_IMPOSSIBLE => the answer is '1'
          matrix-distance => 2 2|10|00 => 0 1 1 2 => RIGHT => right
          matrix-distance => 2 2|10|00 => 0 1|2 3 => WRONG_NUMBER => row 2, column 1 is '2', but its distance is 1
          matrix-distance => 2 2|10|00 => 0 1|1 => MISSING => ends before row 2, column 2
          bloxorz => X..O => rr => RIGHT => right
          bloxorz => X..O => RLRR => NOT_BEST => 4 moves, but 2 moves suffice
          bloxorz => X..E..O => RRRR => ILLEGAL => step 2: 'R' stands on the fragile floor at [1, 4]
          bloxorz => X.aO|bridge a off => R => ILLEGAL => lands on a bridge that is off at [1, 3]
          bloxorz => X..O => S => ILLEGAL => the block is whole
          sokoban => LEVELS => rRR|Impossible => RIGHT => right
          sokoban => LEVELS => Title: One|Solution 3/2|3R||unsolvable => RIGHT => right
          sokoban => LEVELS => solution: r|2(r)|Impossible => RIGHT => right
          sokoban => LEVELS => Level 1: rRR (3/2)|Level 3|Best solution: impossible => RIGHT => right
          sokoban => Dull|#####|#@$.#|##### => Level 1: Dull|R => RIGHT => right
          sokoban => L1|#####|#@$.#|##### => L1|#####|#@$.#|#####|Solution/Moves|Rlr|Solution/Pushes|R => RIGHT => right
          sokoban => LEVELS => r2|R|Impossible => RIGHT => right
          sokoban => LEVELS => duRRR|Impossible => NOT_BEST => 2 pushes in 5 moves, but 3 moves suffice
          sokoban => LEVELS => 4r => ILLEGAL => illegal at step 4: 'r' pushes a box into the wall at [2, 7]
          sokoban => LEVELS => rr||Impossible => UNFINISHED => 1 box off the goals
          sokoban moves => #######|# .  .#|# $ $$#|# . @ #|####### => rULdllURurDrdLL => NOT_BEST => 15 moves with 7 pushes, but 5 pushes suffice
          sokoban => LEVELS => Impossible => FALSE_IMPOSSIBLE => 2 pushes in 3 moves
          sokoban => LEVELS => rrr => MISSING => board 3
          sokoban => LEVELS => 99999999999(99999r) => MALFORMED => at most 1000000 steps
          """)
  void saysWhatIsWrong(String name, String input, String output, Kind kind, String reason) {
    OutputVerdict ruling =
        rule(
            puzzle(name),
            input.replace("LEVELS", LEVELS),
            output,
            new Strictness(false, true, Limits.defaults()));
    assertThat(ruling.reason()).contains(reason);
    assertThat(ruling.verdict().kind()).isEqualTo(kind);
  }

  @Test
  void aJudgeTakesNoRouteForANumber() {
    assertThat(rule(puzzle("bloxorz"), "X..O", "RR", Strictness.JUDGE).verdict().kind())
        .isEqualTo(Kind.MALFORMED);
  }

  @Test
  void aSearchThatGaveUpDecidesNothing() {
    Strictness impatient = new Strictness(false, true, Limits.defaults().maxBytes(0));
    assertThat(rule(puzzle("sokoban"), LEVELS, "duRRR|Impossible", impatient).verdict().kind())
        .isEqualTo(Kind.UNDECIDED);
  }

  private static OutputVerdict rule(
      Problem puzzle, String input, String output, Strictness strictness) {
    return OutputVerdict.on(
        puzzle.reader(file(input)), new Referee(puzzle, file(output)), strictness);
  }
}
