package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.search.Limits;
import breadth.toolkit.Graph;
import breadth.toolkit.Graph.Edge;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random judges' words on random graphs. What is right comes from listing every short walk. */
class AnswerFormatsTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 500);
  private static final int NODES = 4;
  private static final int LONGEST_WALK = 4;

  private static final List<String> BEFORE =
      List.of(
          "", "", "", "YES\n", "Case {case}: ", "#{case+9}\n", "NO ", "-", "\n", "0 ", "é\u00a0");
  private static final List<String> NUMBERS =
      List.of(
          "",
          "",
          "{moves}\n",
          "{cost} ",
          "{moves+1} ",
          "{cost-2} {second}\n",
          "{moves}",
          "{cost}{second}:");
  private static final List<String> AFTER =
      List.of("", "", "", "", "\n", ".", " end", "\n{cost}", "{moves-1}", "x\n", "\n{case}");
  private static final List<String> COSTS =
      List.of("{cost}", "{cost}", "{cost-1}", "{cost}0", "{cost} {second+1}", "{cost}{second}", "");
  private static final List<String> IMPOSSIBLE =
      List.of(
          "-1",
          "0",
          "1",
          "NO",
          "",
          "\n",
          "a",
          "YES",
          "YES\n0\nbut",
          "Case {case}:",
          "Case {case}: -1\n",
          "0 0");
  private static final List<String> SEPARATORS =
      List.of("", "", " ", " ", "\n", ", ", "-", "a", " -> ");
  private static final List<List<String>> NAMES =
      List.of(
          List.of("a", "b", "d"),
          List.of("a", "ab", "b", "aa"),
          List.of("0", "1", "2", "10", "-1"),
          List.of("N", "O", "NO", "go on", "go", "A", "a"));

  private final Random random = new Random(1);

  @Test
  void whateverSolvePrintsIsRight() {
    for (int round = 0; round < ROUNDS; round++) {
      Contest contest = contest();
      for (boolean exact : List.of(false, true)) {
        contest.expectRight(
            join(contest.solved), new Strictness(exact, random.nextBoolean(), Limits.defaults()));
      }
    }
  }

  @Test
  void otherRightAnswersAndOtherWhiteSpaceAreRight() {
    for (int round = 0; round < ROUNDS; round++) {
      Contest contest = contest();
      List<String> answers = new ArrayList<>();
      for (int board = 0; board < contest.solved.size(); board++) {
        answers.add(pick(contest.right(board)));
      }
      String output = join(answers);
      contest.expectRight(output, Strictness.JUDGE);
      contest.expectRight(output.stripTrailing(), Strictness.JUDGE);
      contest.expectRight(output.replace("\n", " \t\r\n") + "\n\n", Strictness.JUDGE);
      if (answers.stream().noneMatch(String::isBlank)) {
        for (String gap : List.of(" ", "\n", "\n\n")) {
          contest.expectRight(output.strip().replaceAll("\\s+", gap), Strictness.JUDGE);
        }
        if (contest.answer.words().strip().equals("{route}")) {
          String wrapped =
              Pattern.compile(" ").matcher(output).replaceAll(gap -> pick(List.of(" ", " ", "\n")));
          contest.expectRight(wrapped, Strictness.JUDGE);
        } else {
          contest.expectRight(
              Pattern.compile("\\s+")
                  .matcher(output)
                  .replaceAll(gap -> pick(List.of(" ", "\n", "\n\n"))),
              Strictness.JUDGE);
        }
      }
    }
  }

  /** Whatever the words, an output is right only if they can be cut into right answers. */
  @Test
  void aWrongOutputIsNeverRight() {
    int wrong = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Contest contest = contest();
      List<String> answers = new ArrayList<>(contest.solved);
      int board = random.nextInt(answers.size());
      answers.set(board, damaged(contest, board));
      if (contest.answer.kind() != Answer.Kind.ANY_ROUTE
          && !contest.hasFreeMoves
          && !contest.isRight(words(join(answers)), 0)) {
        wrong++;
        assertThat(contest.check(join(answers), Strictness.JUDGE).verdict().isRight())
            .as("%s%s", contest, answers)
            .isFalse();
      }
    }
    assertThat(wrong).isGreaterThan(ROUNDS / 5);
  }

  @Test
  void theFirstBoardWhoseAnswerIsDamagedIsBlamed() {
    for (int round = 0; round < 2 * ROUNDS; round++) {
      Contest contest = contestWithFixedLines();
      List<String> answers = new ArrayList<>(contest.solved);
      for (int damages = 1 + round % 3; damages > 0; damages--) {
        int board = random.nextInt(answers.size());
        answers.set(board, pick(contest.possible(board)));
      }
      int firstWrong =
          IntStream.range(0, answers.size())
                  .filter(board -> !contest.right(board).contains(answers.get(board)))
                  .findFirst()
                  .orElse(-1)
              + 1;
      OutputVerdict verdict = contest.check(join(answers), Strictness.JUDGE);
      // Words after the last answer are no one board's.
      int blamed =
          verdict.board() > 0 || verdict.verdict().isRight() ? verdict.board() : answers.size();
      assertThat(blamed).as("%s%s %s", contest, answers, verdict).isEqualTo(firstWrong);
    }
  }

  @Test
  void aPickedBoardIsJudgedOnItsOwnAnswer() {
    for (int round = 0; round < ROUNDS; round++) {
      Contest contest = contestWithFixedLines();
      List<String> answers = new ArrayList<>(contest.solved);
      int board = random.nextInt(answers.size());
      String right = pick(contest.right(board));
      assertThat(contest.checkOnly(board + 1, right + "\n").reason())
          .as("%s%d %s", contest, board, right)
          .isEqualTo("right");
      answers.set(board, pick(contest.possible(board)));
      if (contest.right(board).stream().anyMatch(one -> words(one).equals(words(join(answers))))) {
        // This is also a right output that answers only the picked board.
        continue;
      }
      OutputVerdict verdict = contest.checkOnly(board + 1, join(answers));
      assertThat(verdict.verdict().isRight())
          .as("%s%d %s %s", contest, board, answers, verdict)
          .isEqualTo(contest.right(board).contains(answers.get(board)));
    }
  }

  /** In these formats every answer, right or wrong, has the same number of lines. */
  private Contest contestWithFixedLines() {
    String words =
        pick(
            List.of(
                "{route}",
                "{route}",
                "{route}\n",
                "{moves}\n{route}",
                "{cost} {route}",
                "Case {case}:\n{route}\n",
                "{cost}"));
    Answer answer =
        (words.equals("{cost}")
                ? Answer.cost()
                : pick(List.of(Answer.bestRoute(), Answer.firstRoute(), Answer.anyRoute())))
            .saying(words)
            .separatedBy(pick(List.of("", " ", " ", ",")))
            .orElse(
                (words.startsWith("Case") ? "Case {case}:\n" : "")
                    + pick(List.of("-1", "NO"))
                    + (words.endsWith("\n") ? "\n" : ""));
    return new Contest(answer, NAMES.get(0), random.nextBoolean());
  }

  private String damaged(Contest contest, int board) {
    String right = contest.solved.get(board);
    int at = random.nextInt(right.length() + 1);
    return switch (random.nextInt(4)) {
      case 0 -> right.substring(0, at);
      case 1 ->
          right.substring(0, at) + pick(List.of("1", "a", " ", " b", "-")) + right.substring(at);
      case 2 -> pick(contest.solved);
      default -> pick(contest.possible(board));
    };
  }

  private Contest contest() {
    int kind = random.nextInt(12);
    Answer answer;
    if (kind == 0) {
      answer =
          Answer.distancesTo(List.of(1, 2, 3).subList(0, random.nextInt(NODES)))
              .separatedBy(pick(List.of(" ", "\n")))
              .orElse(pick(List.of("-1", "0", "INF ", "?\n")));
    } else {
      answer =
          kind < 4
              ? pick(List.of(Answer.cost(), Answer.cost(), Answer.greatest()))
                  .saying(pick(BEFORE) + pick(COSTS) + pick(List.of("", "", "\n", ".")))
              : pick(List.of(Answer.bestRoute(), Answer.firstRoute(), Answer.anyRoute()))
                  .saying(pick(BEFORE) + pick(NUMBERS) + "{route}" + pick(AFTER))
                  .separatedBy(pick(SEPARATORS));
      answer = random.nextInt(8) == 0 ? answer : answer.orElse(pick(IMPOSSIBLE));
      answer = random.nextInt(8) == 0 ? answer.within(2) : answer;
    }
    boolean isRefused =
        answer.kind() == Answer.Kind.ANY_ROUTE && new Wording(answer).runsRoutesTogether();
    return isRefused ? contest() : new Contest(answer, pick(NAMES), random.nextBoolean());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String join(List<String> answers) {
    return String.join("\n", answers) + "\n";
  }

  private static String words(String text) {
    return text.isBlank() ? "" : text.strip().replaceAll("\\s+", " ") + " ";
  }

  private record Board(int start, List<Edge> edges) {}

  private record Walk(int end, Score score, List<String> names) {}

  /** A few random boards under one answer. An input gives each by its index. */
  private final class Contest implements Puzzle<Board, Integer> {
    final Answer answer;
    final boolean hasFreeMoves;
    final List<Board> boards = new ArrayList<>();
    final List<String> solved = new ArrayList<>();
    final Problem problem = new Problem("contest", this);
    final List<Game<?, ?>> games;

    Contest(Answer answer, List<String> names, boolean hasFreeMoves) {
      this.answer = answer;
      this.hasFreeMoves = hasFreeMoves;
      for (int board = random.nextInt(6); board >= 0; board--) {
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < NODES; from++) {
          for (String name : names) {
            if (random.nextInt(names.size()) < 2) {
              int cost = random.nextInt(hasFreeMoves ? 0 : 1, 3);
              edges.add(new Edge(from, random.nextInt(NODES), cost, random.nextInt(4) / 3, name));
            }
          }
        }
        boards.add(new Board(random.nextInt(NODES), edges));
      }
      String input = join(IntStream.range(0, boards.size()).mapToObj(Integer::toString).toList());
      games = problem.reader(Lines.of("in", input)).all();
      for (Game<?, ?> game : games) {
        solved.add(
            String.join(
                "\n",
                OutputLines.of(game, solved.size() + 1, Solver.solve(game, Limits.defaults()))));
      }
    }

    /** The right answers to a board, but for walks that go round in loops. */
    List<String> right(int board) {
      List<Walk> wins =
          walks(board).stream()
              .filter(walk -> walk.end == Graph.GOAL && walk.score.cost() <= answer.mostCost())
              .sorted(Comparator.comparing(Walk::score))
              .toList();
      if (!answer.isRoute() || answer.kind() == Answer.Kind.FIRST_ROUTE || wins.isEmpty()) {
        return List.of(solved.get(board));
      }
      return wins.stream()
          .filter(
              walk ->
                  answer.kind() == Answer.Kind.ANY_ROUTE || walk.score.equals(wins.get(0).score))
          .map(walk -> spell(board, walk))
          .toList();
    }

    /** Answers in the judge's words, whether or not they are right. */
    List<String> possible(int board) {
      List<String> all =
          new ArrayList<>(walks(board).stream().map(walk -> spell(board, walk)).toList());
      all.add(OutputLines.impossible(answer).outline(board + 1));
      return all;
    }

    boolean isRight(String words, int board) {
      return board == boards.size()
          ? words.isEmpty()
          : right(board).stream()
              .map(AnswerFormatsTest::words)
              .distinct()
              .anyMatch(
                  one ->
                      words.startsWith(one) && isRight(words.substring(one.length()), board + 1));
    }

    private List<Walk> walks(int board) {
      List<Walk> walks =
          new ArrayList<>(List.of(new Walk(boards.get(board).start, new Score(0, 0), List.of())));
      for (int i = 0; i < walks.size() && walks.get(i).names.size() < LONGEST_WALK; i++) {
        Walk walk = walks.get(i);
        for (Edge edge : boards.get(board).edges) {
          if (edge.from() == walk.end) {
            List<String> names = new ArrayList<>(walk.names);
            names.add(edge.name());
            walks.add(
                new Walk(edge.to(), walk.score.plus(new Score(edge.cost(), edge.second())), names));
          }
        }
      }
      return walks;
    }

    private String spell(int board, Walk walk) {
      return AnswerTemplate.of(answer.words())
          .fill(
              board + 1,
              walk.score,
              walk.names.size(),
              String.join(answer.separator().orElse(""), walk.names));
    }

    OutputVerdict check(String output, Strictness strictness) {
      return OutputVerdict.on(
          CaseReader.of(games), new Referee(problem, Lines.of("out", output)), strictness);
    }

    /** Checks one board, as the option --case does. */
    OutputVerdict checkOnly(int number, String output) {
      PickedBoards picked =
          new PickedBoards(
              CaseReader.of(games),
              board -> board == number,
              number,
              () -> new Referee(problem, Lines.of("out", output)),
              Strictness.JUDGE,
              false);
      for (int board = 1; board <= number; board++) {
        assertThat(picked.next()).isSameAs(games.get(board - 1));
      }
      picked.referee().judge(number, games.get(number - 1), Strictness.JUDGE);
      picked.finish();
      return picked.referee().outputVerdict();
    }

    void expectRight(String output, Strictness strictness) {
      assertThat(check(output, strictness).reason()).as("%s%s", this, output).isEqualTo("right");
    }

    @Override
    public Format<Board> input() {
      return Format.<Board>of(in -> boards.get(in.number("BOARD", 0, 9))).untilEnd();
    }

    @Override
    public List<Integer> starts(Board board) {
      return List.of(board.start);
    }

    @Override
    public void moves(Board board, Integer node, MoveList<Integer> moves) {
      board.edges.stream()
          .filter(edge -> edge.from() == node)
          .forEach(edge -> moves.add(edge.name(), edge.to(), edge.cost(), edge.second()));
    }

    @Override
    public boolean isGoal(Board board, Integer node) {
      return node == Graph.GOAL;
    }

    @Override
    public Answer answer(Board board) {
      return answer;
    }

    @Override
    public String toString() {
      return "%s saying '%s' orElse %s separatedBy %s within %d%nsolve: %s%n%s%n"
          .formatted(
              answer.kind(),
              answer.words(),
              answer.impossible(),
              answer.separator(),
              answer.mostCost(),
              solved,
              boards.stream().map(Board::toString).collect(Collectors.joining("\n")));
    }
  }
}
