package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.toolkit.Graph;
import breadth.toolkit.Maze;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.BrokenContract;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judges' words of every shape. In the tables a bar is a line break. */
class RefereeTest {
  private static final Map<String, Answer> ANSWERS =
      Map.of(
          "letters", Answer.bestRoute().orElse("NO"),
          "counted", Answer.bestRoute().saying("YES\n{moves}\n{route}").orElse("NO"),
          "any", Answer.anyRoute().orElse("NO"),
          "short", Answer.anyRoute().within(2).orElse("NO"),
          "spaced", Answer.bestRoute().saying("{moves+1}\n0 {route}").separatedBy(" ").orElse("-1"),
          "lines", Answer.anyRoute().saying("{route}\n").separatedBy("\n").orElse("NO\n"),
          "arrows",
              Answer.bestRoute()
                  .saying("Case {case}: {route}.")
                  .separatedBy(", ")
                  .orElse("Case {case}: none."),
          "words", Answer.cost().saying("Done in {cost}.").orElse("Never."),
          "zero", Answer.cost().orElse("0"));

  /** Two best routes, a longer one, a loop through the goal, and names that begin one another. */
  private static final String EDGES =
      "0 2 1 0 a,0 3 1 0 ab,2 1 1 0 b,3 1 1 0 b,2 4 1 0 A_1,4 1 1 0 B,1 2 1 0 2";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          letters => ab => RIGHT => right
          letters => abb => RIGHT => right
          letters => aA 1B => NOT_BEST => 3 moves, but 2 moves suffice
          letters => a => UNFINISHED => ends short of a goal: 2
          letters => a b => UNFINISHED => ends short of a goal
          letters => aB => ILLEGAL => illegal at step 2: 'B' is no move from 2; the moves there are b, A 1
          letters => NO => FALSE_IMPOSSIBLE => it can be done with 2 moves
          letters => ab ab => EXTRA => goes on after the last answer
          counted => YES 2 ab => RIGHT => right
          counted => YES|3|ab => WRONG_NUMBER => the output says 3, but its own route makes that 2
          counted => YES2|ab => MALFORMED => expected 'YES N ROUTE' or 'NO'
          counted => YES|02|ab => MALFORMED => the output is
          counted => YES|2 => MISSING => the output ends
          any => ab2b => RIGHT => right
          any => ab2 => UNFINISHED => ends short of a goal
          short => ab2b => NOT_BEST => may cost at most 2
          spaced => 3|0 a b => RIGHT => right
          spaced => 3 0|ab|b => RIGHT => right
          spaced => 2|0 a b => WRONG_NUMBER => says 2, but its own route makes that 3
          spaced => 3|0 a B => ILLEGAL => illegal at step 2: 'B'
          spaced => 4|0 a A  1 B => NOT_BEST => 2 moves suffice
          lines => a|b|2|b => RIGHT => right
          lines => a|A 1|B => RIGHT => right
          arrows => Case 1: ab, b. => RIGHT => right
          arrows => Case 1: a,b. => ILLEGAL => illegal at step 2
          arrows => Case 2: a, b. => MALFORMED => expected 'Case 1: ROUTE.'
          arrows => Case 1: none. => FALSE_IMPOSSIBLE => it can be done
          words => Done  in|2. => RIGHT => right
          words => Done in 3. => WRONG_NUMBER => but the answer is 'Done in 2.'
          words => Done in 2 . => MALFORMED => expected 'Done in N.' or 'Never.'
          words => Done in 99999999999999999999. => MALFORMED => the output is
          zero => 0 => FALSE_IMPOSSIBLE => the answer is '2'
          """)
  void saysWhatIsWrong(String answer, String output, Verdict.Kind kind, String reason) {
    OutputVerdict outputVerdict =
        check(
            new Graph(ANSWERS.get(answer)).problem(),
            Graph.board(EDGES),
            output.replace('|', '\n'));
    assertThat(outputVerdict.reason()).contains(reason);
    assertThat(outputVerdict.verdict().kind()).isEqualTo(kind);
  }

  @Test
  void anAnswerThatLooksLikeAMoveIsStillTheNextBoards() {
    String boards = Graph.board("0 1 1 0 a,1 2 1 0 2").repeat(2);
    assertThat(check(new Graph(ANSWERS.get("spaced")).problem(), boards, "2 0 a 2 0 a").reason())
        .isEqualTo("right");
    assertThat(
            check(
                    new Graph(Answer.bestRoute().separatedBy(" ")).problem(),
                    boards.replace("0 2\n", "0 a\n"),
                    "a a")
                .reason())
        .isEqualTo("right");
  }

  /** Each board is a chain of moves to the goal. A dash has no route, and a dot starts solved. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          {moves}|{route} => -1 => '' => - a => -1|1|a| => right
          {cost} {route} => -1 => '' => - a => -1|1 a| => right
          {moves}|{route} => 0 => '' => - . a => 0|0||1|a| => right
          {moves}|{route} => 0 => '' => a a => 0|1|a| => board 1: the output is '0', but it can
          {moves}|{route} => -1 => '' => a a => -1|1|a| => board 1: the output is '-1', but it can
          {moves}{route} => -1 => '' => 12 => 212| => right
          {route} => NO => '' => . ab => |ab| => right
          {route} => NO => '' => . ab => ab|| => board 1: illegal at step 1
          {route} => NO => '' => ab . => |ab| => board 1: the route is empty
          {route} => NO => '' => ab . => ab => right
          {route} => NO => '' => ab ab ab => ab||ab| => board 2: the route is empty
          {route} => NO => ' ' => ab a => a|b a| => board 1: the route ends short
          {route} => NO => ' ' => a b => a b|b| => board 1: the output goes on after the answer
          {cost} => NO => '' => a ab => 1 9|2| => board 1: the output goes on after the answer: '9'
          {cost} => NO => '' => a ab a => 1 9 1| => board 2: the output is '9'
          {cost} => NO => '' => a ab => 1 9|7| => board 1: the output goes on after the answer: '9'
          {cost} => NO => '' => a ab a => 1 2|7| => board 3: the output is '7'
          {cost} => NO => '' => a a a => 1 x|7|1 1| => board 1: the output goes on after the answer: 'x'
          {route} => NO => ' ' => ab a a => a|b|b| => board 1: the route ends short
          {route} => NO => ' ' => ab a a => a|b|a|b| => board 3: illegal at step 1
          {route} => NO => | => ab a => a|b|a| => right
          {route} => NO => ' ' => ab ab => a|b a b| => board 1: the route ends short
          {route} => NO => '' => ab ab => |a||ab|| => board 1: the route ends short
          {route} => NO => '' => a => |a| => right
          {route} => NO => '' => . => |a| => the output goes on after the last answer, which takes no moves
          {route} => NO => '' => a a => a| => board 2: the output ends before this answer
          {cost} => NO => '' => a => one| => board 1: the output is 'one', expected a number or 'NO'
          {cost} => NO => '' => - => 1| => board 1: the output is '1', but the answer is 'NO'
          {cost-3} => NO => '' => a ab => -2|-0| => board 2: the output is '-0', expected
          {cost} => '' => '' => a => x| => board 1: the output is 'x', expected a number or an empty line
          {cost} => '' => '' => - a => 1|| => board 1: the output is '1'
          A{case}|{route} => A{case} NO => | => a a => A1|a|b|A2|a| => board 1: the output goes on
          """)
  void theVerdictFallsOnTheBoardThatIsWrong(
      String words, String orElse, String separator, String boards, String output, String reason) {
    Answer answer =
        (words.contains("{route}") ? Answer.bestRoute() : Answer.cost())
            .saying(words.replace('|', '\n'))
            .orElse(orElse)
            .separatedBy(separator.replace('|', '\n'));
    Problem problem =
        new Graph(answer) {
          @Override
          public List<Integer> starts(List<Edge> edges) {
            return List.of(edges.isEmpty() ? GOAL : edges.get(0).from());
          }
        }.problem();
    String input =
        Stream.of(boards.split(" ", -1)).map(RefereeTest::chain).collect(Collectors.joining());
    assertThat(check(problem, input, output.replace('|', '\n')).reason()).startsWith(reason);
  }

  private static String chain(String moves) {
    return Graph.board(
        switch (moves) {
          case "." -> "";
          case "-" -> "0 2 1 0 a";
          default ->
              moves.length() == 1
                  ? "0 1 1 0 " + moves
                  : "0 2 1 0 %c,2 1 1 0 %c".formatted(moves.charAt(0), moves.charAt(1));
        });
  }

  @Test
  @Tag("slow")
  void aRouteThatCouldGoOnThroughAllLaterAnswersIsRight() {
    String boards = Graph.board("0 1 1 0 a,1 1 1 0 a").repeat(500);
    String output = "a\n".repeat(500);
    assertThat(
            check(new Graph(Answer.anyRoute().separatedBy(" ")).problem(), boards, output).reason())
        .isEqualTo("right");
  }

  @Test
  void routesThatCannotBeToldApartAreTheFaultOfThePuzzle() {
    Problem lines = new Graph(Answer.anyRoute().separatedBy("\n")).problem();
    String board = Graph.board("0 1 1 0 a");
    assertThat(check(lines, board, "a").reason()).isEqualTo("right");
    assertThatThrownBy(() -> check(lines, board + board, "a\na"))
        .hasCauseInstanceOf(BrokenContract.class)
        .hasMessageContaining("put {moves} or {case} before {route} in the output format");
  }

  @Test
  void theOnlyAnswerToAPickedBoardIsJudgedToTheEndOfItsLine() {
    Problem problem = new Graph(Answer.bestRoute().separatedBy(" ")).problem();
    List<Game<?, ?>> games = problem.read(Graph.board("0 1 1 0 a,1 1 1 0 b").repeat(3));
    PickedBoards picked =
        new PickedBoards(
            CaseReader.of(games),
            board -> board == 1,
            1,
            () -> new Referee(problem, Lines.of("out", "a b")),
            Strictness.JUDGE,
            false);
    picked.referee().judge(1, picked.next(), Strictness.JUDGE);
    picked.finish();
    assertThat(picked.referee().outputVerdict().reason())
        .isEqualTo("board 1: 2 moves, but 1 move suffices");
  }

  @Test
  void aRouteMayBeWrappedWhereItPassesAGoal() {
    String boards = Graph.board("0 1 1 0 a,1 2 1 0 b,2 1 1 0 b").repeat(4);
    Problem problem = new Graph(Answer.anyRoute().separatedBy(" ")).problem();
    assertThat(check(problem, boards, "a\na\na\nb b\na\n").reason()).isEqualTo("right");
  }

  @Test
  void distancesWithNothingBetweenThemAreTheFaultOfThePuzzle() {
    Problem problem = new Graph(Answer.distancesTo(List.of(0, 1)).separatedBy("")).problem();
    assertThatThrownBy(() -> problem.read(Graph.board("")))
        .hasCauseInstanceOf(BrokenContract.class)
        .hasMessageContaining("put a space between them");
  }

  /** The distances are 0, 1 and none, on each of two boards. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          0 1 ?|0|1|? => RIGHT => right
          0 2 9|0 1 ? => WRONG_NUMBER => is '2', but its distance is 1
          0 1 ?|0 ? ? => WRONG_NUMBER => is '?', but its distance is 1
          0 01 ?|0 1 ? => MALFORMED => is '01', but its distance is 1
          0 1|0 1 ? => MISSING => board 1: the output ends before
          0 1 ?|0 1 => MISSING => board 2: the output ends before
          0 1 ? 7|0 1 ? => EXTRA => board 1: the output goes on after the answer: '7'
          """)
  void saysWhichDistanceIsWrong(String output, Verdict.Kind kind, String reason) {
    Problem problem = new Graph(Answer.distancesTo(List.of(0, 1, 2)).orElse("?")).problem();
    OutputVerdict verdict =
        check(problem, Graph.board("0 1 1 0 a").repeat(2), output.replace('|', '\n'));
    assertThat(verdict.reason()).contains(reason);
    assertThat(verdict.verdict().kind()).isEqualTo(kind);
  }

  /** The distances are "0 1" and "1 -1", on each of two boards. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          0 1 1 -1|0|1|1|-1 => right
          0 1|2 -1|0 1|1 -1 => board 1: row 2, column 1 is '2', but its distance is 1
          0 1|1|0 1|1 -1 => board 1: the output ends before row 2, column 2
          0|1|1|7 0 1|1 -1 => board 1: the output ends before row 2, column 1
          0 1|1 -1|0 1|1 -1|9 => the output goes on after the last answer: '9'
          """)
  void saysWhichCellIsWrong(String output, String reason) {
    Problem problem = new Problem("maze", new Maze(Answer.distances()));
    Game<?, ?> game = new Maze(Answer.distances()).game("S.|.#");
    Referee referee = new Referee(problem, Lines.of("out", output.replace('|', '\n')));
    assertThat(
            OutputVerdict.on(CaseReader.of(List.of(game, game)), referee, Strictness.JUDGE)
                .reason())
        .isEqualTo(reason);
  }

  @Test
  void eachBoardMayHaveAnOutputFormatOfItsOwn() {
    Problem problem =
        new Graph(Answer.cost()) {
          @Override
          public Answer answer(List<Edge> edges) {
            return Answer.cost().saying(edges.size() == 1 ? "{cost} move" : "{cost} moves");
          }
        }.problem();
    assertThat(check(problem, chain("a") + chain("ab"), "1 move\n2 moves").reason())
        .isEqualTo("right");
  }

  @Test
  void aLongRouteThatWinsAtEveryStepEndsWithItsLine() {
    Problem problem = new Graph(Answer.anyRoute().separatedBy(" ")).problem();
    String boards = Graph.board("0 1 1 0 a,1 1 1 0 a").repeat(2);
    String route = "a ".repeat(300);
    assertThat(check(problem, boards, route + "\na").reason()).isEqualTo("right");
    assertThat(check(problem, boards, route + "\nb").reason()).startsWith("board 2: illegal");
  }

  @Test
  void theEndOfTheOutputMayOverturnAnEarlierVerdict() {
    Problem problem = new Graph(Answer.cost()).problem();
    Game<?, ?> game = problem.read(chain("a")).get(0);
    Referee referee = new Referee(problem, Lines.of("out", "1 1\n1\n"));
    assertThat(referee.judge(1, game, Strictness.JUDGE).verdict().isRight()).isTrue();
    assertThat(referee.judge(2, game, Strictness.JUDGE).verdict().isRight()).isTrue();
    assertThat(referee.finish()).isEqualTo(Verdict.extra("answer", "1"));
    assertThat(referee.overturned(1)).contains(Verdict.extra("answer", "1"));
    assertThat(referee.overturned(2)).isEmpty();
  }

  @Test
  void boardsAfterASureFaultAreCountedButNotSolved() {
    Problem problem = new Graph(Answer.cost()).problem();
    Referee referee = new Referee(problem, Lines.of("out", "2\n1\n1\n"));
    CaseReader<Game<?, ?>> input = problem.reader(Lines.of("in", chain("a").repeat(3)));
    assertThat(OutputVerdict.on(input, referee, Strictness.JUDGE).boards()).isEqualTo(3);
    assertThat(referee.outputVerdict().boards()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"{cots},expected {case}", "{route},only bestRoute", "{moves},only bestRoute"})
  void wordsThatCannotBeJudgedAreTheFaultOfThePuzzle(String words, String message) {
    assertThatThrownBy(() -> new Graph(Answer.cost().saying(words)).problem().read(Graph.board("")))
        .hasCauseInstanceOf(BrokenContract.class)
        .hasMessageContaining(message);
  }

  private static OutputVerdict check(Problem problem, String input, String output) {
    return OutputVerdict.on(
        problem.reader(Lines.of("in", input)),
        new Referee(problem, Lines.of("out", output)),
        Strictness.JUDGE);
  }
}
