package breadth.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.MoveList;
import breadth.puzzle.input.Lines;
import breadth.search.Limits;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.RulesFault;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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
    Ruling ruling =
        rule(
            new Graph(ANSWERS.get(answer)).problem(),
            Graph.board(EDGES),
            output.replace('|', '\n'));
    assertThat(ruling.reason()).contains(reason);
    assertThat(ruling.verdict().kind()).isEqualTo(kind);
  }

  static Stream<String> answers() {
    return ANSWERS.keySet().stream().sorted();
  }

  /** Free moves, repeated names, empty routes and several boards to a file are all among these. */
  @ParameterizedTest
  @MethodSource("answers")
  void whateverSolvePrintsIsRight(String answer) {
    Problem problem =
        new Graph(ANSWERS.get(answer)) {
          @Override
          public List<Integer> starts(List<Edge> edges) {
            return List.of(edges.size() % 3);
          }

          @Override
          public void moves(List<Edge> edges, Integer node, MoveList<Integer> moves) {
            edges.stream()
                .filter(edge -> edge.from() == node)
                .forEach(edge -> moves.add(edge.name().replace(' ', 'a'), edge.to(), edge.cost()));
          }
        }.problem();
    Inputs inputs = new Inputs(problem, 1);
    for (int i = 0; i < 100; i++) {
      String input = Inputs.file(problem.framing(), inputs.mixed(4, 6));
      List<String> output = new ArrayList<>();
      int number = 0;
      for (Game<?, ?> game : problem.reader(Lines.of("in", input)).all()) {
        output.addAll(Wording.of(game, ++number, Solver.solve(game, Limits.defaults())));
      }
      assertThat(rule(problem, input, String.join("\n", output) + "\n").reason())
          .as("%s%s", input, output)
          .isEqualTo("right");
    }
  }

  @ParameterizedTest
  @CsvSource({"{cots},expected {case}", "{route},only bestRoute", "{moves},only bestRoute"})
  void wordsThatCannotBeJudgedAreTheFaultOfThePuzzle(String words, String message) {
    assertThatThrownBy(() -> new Graph(Answer.cost().saying(words)).problem().read(Graph.board("")))
        .isInstanceOf(RulesFault.class)
        .hasMessageContaining(message);
  }

  private static Ruling rule(Problem problem, String input, String output) {
    return Ruling.on(
        problem.reader(Lines.of("in", input)),
        new Referee(problem, Lines.of("out", output)),
        Strictness.JUDGE);
  }
}
