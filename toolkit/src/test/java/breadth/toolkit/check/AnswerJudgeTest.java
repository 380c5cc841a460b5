package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.MoveList;
import breadth.puzzle.override.Incumbent;
import breadth.puzzle.override.OwnSolver;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.Graph;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.BrokenContract;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Replay;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Verdicts on one answer, when the search stops or the puzzle is wrong. */
class AnswerJudgeTest {
  /** The route is "a", and then any number of "b". */
  private static final String BOARD = Graph.board("0 1 1 0 a,1 1 1 0 b");

  private static final class Told extends Graph implements OwnSolver<List<Graph.Edge>, Integer> {
    private final Outcome<String> route;

    Told(Answer answer, Outcome<String> route) {
      super(answer);
      this.route = route;
    }

    @Override
    public Optional<Outcome<String>> route(
        List<Edge> edges, Integer from, Limits limits, Incumbent incumbent) {
      return Optional.of(route);
    }
  }

  private static Game<?, ?> game(Graph puzzle) {
    return puzzle.problem().read(BOARD).get(0);
  }

  private static <S> Verdict judge(Game<?, S> game, Incumbent incumbent, String answer) {
    AnswerJudge<?, S> judge = new AnswerJudge<>(game, 1, Strictness.JUDGE, incumbent);
    return (answer.equals("NO")
            ? judge.noSolution(answer)
            : judge.route(Replay.of(game, game.starts(), answer), List.of()))
        .verdict();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          a => UNDECIDED => solves with 1 move, but the search for the best stopped: time limit
          ab => UNDECIDED => solves with 2 moves, but the search
          abb => NOT_BEST => 3 moves, but 2 moves suffice
          NO => FALSE_IMPOSSIBLE => the output is 'NO', but it can be done with 2 moves
          '' => UNFINISHED => the route is empty, and ends short of a goal: 0
          """)
  void theRouteOfAStoppedSearchFaultsOnlyWhatIsWorse(
      String answer, Verdict.Kind kind, String reason) {
    Incumbent incumbent = new Incumbent();
    incumbent.offer("ab", 2, 0);
    Game<?, ?> game = game(new Told(Answer.bestRoute(), new Outcome.Stopped<>(Limit.TIME, 0)));
    Verdict verdict = judge(game, incumbent, answer);
    assertThat(verdict.reason()).startsWith(reason);
    assertThat(verdict.kind()).isEqualTo(kind);
    assertThat(verdict.answer()).isEqualTo(answer);
  }

  @Test
  void aRouteThatBeatsTheSearchIsTheFaultOfThePuzzle() {
    for (Outcome<String> wrong :
        List.<Outcome<String>>of(new Outcome.Found<>("ab"), new Outcome.Unreachable<>())) {
      assertThatThrownBy(() -> check(new Told(Answer.firstRoute(), wrong), BOARD, "a"))
          .hasCauseInstanceOf(BrokenContract.class)
          .hasMessageContaining("the route 'a' is legal, yet better than the search found");
    }
  }

  /** The first route is the first edge's, and the route that is given costs as much. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          {route} => 0 1 1 0 a,0 1 1 0 A => A => OTHER_BEST
          {route} => 0 1 2 0 ab,0 2 1 0 a,2 1 1 0 b => ab => RIGHT
          {moves} {route} => 0 1 2 0 ab,0 2 1 0 a,2 1 1 0 b => 1 ab => RIGHT
          {moves} {route} => 0 1 2 0 ab,0 2 1 0 a,2 1 1 0 b => 2 ab => OTHER_BEST
          """)
  void onlyWhatIsPrintedTellsTheFirstRouteFromAnother(
      String format, String edges, String output, Verdict.Kind kind) {
    Graph puzzle = new Graph(Answer.firstRoute().saying(format));
    assertThat(check(puzzle, Graph.board(edges), output).verdict().kind()).isEqualTo(kind);
  }

  @Test
  void aRouteMayCostJustItsLimit() {
    Game<?, ?> game = game(new Graph(Answer.anyRoute().within(2)));
    assertThat(judge(game, new Incumbent(), "ab")).isEqualTo(Verdict.right("ab"));
    AnswerJudge<?, ?> judge = new AnswerJudge<>(game, 1, Strictness.JUDGE, new Incumbent());
    assertThat(judge.allowsScore(new Score(2, 9))).isTrue();
    assertThat(judge.allowsScore(new Score(3, 0))).isFalse();
  }

  @Test
  void aWrongShortcutIsFoundBeforeACostIsCalledWrong() {
    // The short way is through 2 and 1, but the key takes 2 for 3. Many states come before them.
    Graph forgetful =
        new Graph(Answer.cost()) {
          @Override
          public void moves(List<Edge> edges, Integer node, MoveList<Integer> moves) {
            if (node == 5000) {
              moves.add("a", 3);
              moves.add("b", 2);
            } else if (node == 2) {
              moves.add("a", GOAL);
            } else if (node == 0 || node > 3) {
              moves.add("a", Math.max(4, node + 1));
            }
          }

          @Override
          public Object visitedKey(List<Edge> edges, Integer node) {
            return List.of(node == 2 ? 3 : node);
          }
        };
    assertThatThrownBy(() -> check(forgetful, BOARD, "4999"))
        .hasCauseInstanceOf(BrokenContract.class)
        .hasMessageContaining("visitedKey");
  }

  @Test
  void theKindOfAWrongCostSaysWhetherThereIsASolution() {
    Graph puzzle = new Graph(Answer.cost().orElse("NO"));
    assertThat(List.of(check(puzzle, Graph.board(""), "1"), check(puzzle, BOARD, "NO")))
        .map(verdict -> verdict.verdict().kind())
        .containsExactly(Verdict.Kind.FALSE_POSSIBLE, Verdict.Kind.FALSE_IMPOSSIBLE);
  }

  @Test
  void aSentenceIsQuotedWholeUnlessItIsVeryLong() {
    assertThat(Verdict.quote("a".repeat(120))).isEqualTo("'" + "a".repeat(120) + "'");
    assertThat(Verdict.quote("a".repeat(121))).startsWith("'aaa").hasSizeLessThan(100);
  }

  @Test
  void theFirstSureFaultIsTheVerdictOnTheOutput() {
    Verdict other = Verdict.extra("answer", "x");
    OutputVerdict second = new OutputVerdict(Verdict.missing(), 2, 3);
    assertThat(second.and(other, 1)).isEqualTo(new OutputVerdict(other, 1, 3));
    assertThat(List.of(0, 2, 3)).allMatch(board -> second.and(other, board).equals(second));
  }

  private static OutputVerdict check(Graph puzzle, String input, String output) {
    Problem problem = puzzle.problem();
    return OutputVerdict.on(
        problem.reader(Lines.of("in", input)),
        new Referee(problem, Lines.of("out", output)),
        Strictness.JUDGE);
  }
}
