package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.search.Limits;
import breadth.toolkit.Graph;
import breadth.toolkit.read.Encoding.Oddity;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What depends on who is judged, and on how long the search may take. */
class StrictnessTest {
  private static final String BOARD = Graph.board("0 2 1 0 a,0 2 1 0 b,2 1 1 0 a,1 1 1 0 b");
  private static final Strictness PERSON = new Strictness(false, true, Limits.defaults());
  private static final Strictness EXACT = new Strictness(true, false, Limits.defaults());
  private static final Strictness STOPPED =
      new Strictness(false, false, Limits.defaults().cancelWhen(() -> true));

  private static OutputVerdict check(Answer answer, String output, Strictness strictness) {
    Problem problem = new Graph(answer).problem();
    return OutputVerdict.on(
        problem.reader(Lines.of("in", BOARD + BOARD)),
        new Referee(problem, Lines.of("out", output)),
        strictness);
  }

  @Test
  void anExactCheckTakesOnlyTheRouteThatSolvePrints() {
    assertThat(check(Answer.anyRoute(), "aa\nbab", PERSON).reason()).isEqualTo("right");
    assertThat(check(Answer.anyRoute(), "aa\nba", EXACT).reason())
        .isEqualTo("board 2: a best route, but the tie-break picks aa");
    assertThat(check(Answer.firstRoute().inEitherCase(), "AA\naA", PERSON).reason())
        .isEqualTo("right");
  }

  @Test
  void onlyAPersonMayGiveARouteForACost() {
    Answer answer = Answer.cost().orRoute();
    assertThat(check(answer, "ba\n2", PERSON).reason()).isEqualTo("right");
    assertThat(check(answer, "2\nbab", PERSON).reason())
        .isEqualTo("board 2: 3 moves, but 2 moves suffice");
    assertThat(check(answer, "ax\n2", PERSON).verdict().kind()).isEqualTo(Verdict.Kind.ILLEGAL);
    assertThat(check(answer, "two\n2", PERSON).verdict().kind()).isEqualTo(Verdict.Kind.MALFORMED);
    assertThat(check(answer, "ba\n2", EXACT).verdict().kind()).isEqualTo(Verdict.Kind.MALFORMED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF2\n2", "2\u00a02"})
  void onlyAPersonMayWriteAByteOrderMarkOrANoBreakSpace(String output) {
    assertThat(check(Answer.cost(), output, PERSON).reason()).isEqualTo("right");
    assertThat(check(Answer.cost(), output, EXACT).verdict().kind())
        .isEqualTo(Verdict.Kind.MALFORMED);
  }

  @Test
  void aPersonMayTypeASpaceWhereTheFormatHasANoBreakSpace() {
    Answer answer = Answer.cost().saying("{cost}\u00a0moves");
    assertThat(check(answer, "2 moves\n2 moves", PERSON).reason()).isEqualTo("right");
    assertThat(check(answer, "2\u00a0moves\n2 moves", EXACT).reason()).startsWith("board 2");
  }

  @Test
  void onlyAPersonMaySaveAnOutputAsUtf16() {
    Problem problem = new Graph(Answer.cost()).problem();
    byte[] output = "2\n".getBytes(StandardCharsets.UTF_16);
    for (Strictness strictness : List.of(PERSON, EXACT)) {
      Referee referee = new Referee(problem, Lines.of("out", output));
      assertThat(referee.judge(1, problem.read(BOARD).get(0), strictness).verdict().isRight())
          .isEqualTo(strictness.routesForNumbers());
    }
  }

  @Test
  void aJudgeMayAllowAByteOrderMark() {
    Problem problem = new Graph(Answer.cost()).problem();
    Referee referee =
        new Referee(
            problem,
            Lines.of("out", "\uFEFF2".getBytes(StandardCharsets.UTF_8)),
            Set.of(Oddity.BYTE_ORDER_MARK));
    assertThat(referee.judge(1, problem.read(BOARD).get(0), EXACT).verdict().reason())
        .isEqualTo("right");
  }

  @Test
  void whatAStoppedSearchCannotFaultIsUndecided() {
    assertThat(
            List.of(
                check(Answer.cost(), "7\n7", STOPPED),
                check(Answer.bestRoute(), "aab\naa", STOPPED),
                check(Answer.firstRoute(), "ba\naa", STOPPED),
                check(Answer.anyRoute().orElse("NO"), "NO\naa", STOPPED),
                check(Answer.distancesTo(List.of(1)), "7\n7", STOPPED)))
        .allSatisfy(
            verdict -> {
              assertThat(verdict.reason())
                  .startsWith("board 1")
                  .contains("the search for the best stopped");
              assertThat(verdict.isOpen()).isTrue();
            });
  }

  @Test
  void aSureFaultOutweighsAnUndecidedAnswer() {
    assertThat(check(Answer.bestRoute(), "aa\na", STOPPED).reason())
        .startsWith("board 2: the route ends short");
  }

  /** Each answer is judged alone, so one fault must not spoil the verdicts on the later boards. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          {route} => a a b|a a|a a => NOT_BEST RIGHT RIGHT
          {route} => a|a a|a a => UNFINISHED RIGHT RIGHT
          {route} => a x b|a a|b a => ILLEGAL RIGHT RIGHT
          {route} => a a||a a => RIGHT UNFINISHED RIGHT
          {moves} {route} => 3 a a b 2 a a 2 b a => NOT_BEST RIGHT RIGHT
          {moves} {route} => 3 a|a|b|2 a a|2 b a => NOT_BEST RIGHT RIGHT
          {moves} {route} => 1 a|2 a a|3 a a => UNFINISHED RIGHT WRONG_NUMBER
          {moves} {route} => 2 a x|2 a a|2 a a => ILLEGAL RIGHT RIGHT
          {moves}|{route} => 0||2|a a|2|a a => UNFINISHED RIGHT RIGHT
          {route}. => a.|a a b.|a a. => UNFINISHED NOT_BEST RIGHT
          """)
  void everyBoardGetsItsOwnVerdict(String words, String output, String kinds) {
    expectKinds(
        Answer.bestRoute().saying(words.replace('|', '\n')).separatedBy(" "), output, kinds);
  }

  /** The viewer shows a verdict for every board, even after a wrong one. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          #1|aa|#3|aa|#4|NO => RIGHT MALFORMED RIGHT FALSE_IMPOSSIBLE
          oops|junk|more|#2|aa|#3|ax|y|#4|aa => MALFORMED RIGHT ILLEGAL RIGHT
          #1|ax|junk|#3|aa|#4|aa => ILLEGAL MALFORMED RIGHT RIGHT
          #1|ax|#3|aa|#2|aa => ILLEGAL RIGHT MISSING
          #1|aa|#3|NO => RIGHT MALFORMED FALSE_IMPOSSIBLE
          #1|ax|#4|aa => ILLEGAL MALFORMED MALFORMED RIGHT
          #1|aa|junk|#2|aa|#3|aab|#4|aa => EXTRA RIGHT NOT_BEST RIGHT
          """)
  void aLabelShowsWhereTheNextAnswerBegins(String output, String kinds) {
    expectKinds(Answer.bestRoute().saying("#{case}\n{route}").orElse("#{case}\nNO"), output, kinds);
  }

  private static void expectKinds(Answer answer, String output, String kinds) {
    int boards = kinds.split(" ", -1).length;
    Problem problem = new Graph(answer).problem();
    Referee referee = new Referee(problem, Lines.of("out", output.replace('|', '\n')));
    List<Verdict> verdicts = new ArrayList<>();
    for (Game<?, ?> game : problem.read(BOARD.repeat(boards))) {
      verdicts.add(referee.judge(verdicts.size() + 1, game, PERSON).verdict());
    }
    referee.finish();
    assertThat(
            IntStream.range(0, boards)
                .mapToObj(i -> referee.overturned(i + 1).orElse(verdicts.get(i)).kind().name()))
        .containsExactly(kinds.split(" ", -1));
    assertThat(referee.outputVerdict().boards()).isEqualTo(boards);
  }
}
