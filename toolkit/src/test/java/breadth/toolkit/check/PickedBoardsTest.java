package breadth.toolkit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.toolkit.Graph;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.RouteSolution;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checking only some boards. A board is the name of its one winning move, a question mark for a
 * level that cannot be read, or an exclamation mark for input that is bad from there on.
 */
class PickedBoardsTest {
  private static BadInput bad() {
    return Lines.of("in", "").unexpected(null, "a board");
  }

  private static CaseReader<Game<?, ?>> boards(Problem problem, String boards) {
    Iterator<String> rest = Stream.of(boards.split("", -1)).limit(boards.length()).iterator();
    return new CaseReader<>() {
      @Override
      public Game<?, ?> next() {
        String name = rest.hasNext() ? rest.next() : "";
        return switch (name) {
          case "" -> null;
          case "?" -> throw new InvalidLevel(bad(), Optional.of("title"));
          case "!" -> throw bad();
          default -> problem.read(Graph.board("0 1 1 0 " + name + ",1 1 1 0 2")).get(0);
        };
      }

      @Override
      public OptionalInt count() {
        return OptionalInt.of(boards.length());
      }
    };
  }

  /** Does what the command does. Each digit of {@code picks} is a board's number. */
  private static String check(
      Graph puzzle, String boards, String picks, String output, boolean mustAnswerAll) {
    Problem problem = puzzle.problem();
    int last = picks.charAt(picks.length() - 1) - '0';
    PickedBoards picked =
        new PickedBoards(
            boards(problem, boards),
            board -> picks.contains("" + board),
            last,
            () -> new Referee(problem, Lines.of("out", output.replace('|', '\n'))),
            Strictness.JUDGE,
            mustAnswerAll);
    assertThat(picked.count()).hasValue(boards.length());
    for (int board = 1; board <= Math.min(last, boards.length()); board++) {
      boolean isPicked = picks.contains("" + board);
      if (boards.charAt(board - 1) == '?') {
        assertThatThrownBy(picked::next).isInstanceOf(InvalidLevel.class);
        if (isPicked) {
          picked.referee().passInvalid(board, new InvalidLevel(bad(), Optional.of("title")));
        }
      } else if (isPicked) {
        Game<?, ?> game = picked.next();
        picked.referee().judge(board, game, Strictness.JUDGE);
      } else {
        picked.next();
      }
    }
    picked.finish();
    return picked.referee().outputVerdict().reason();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          abA => 2 => b => right
          abA => 2 => a|b|A => right
          abA => 2 => x|b|x|x|x => right
          abA => 13 => a|A => right
          abA => 13 => a|x|A => right
          abA => 3 => a|b|A|x => the output goes on after the last answer: 'x'
          abA => 2 => a|A|A => board 2: illegal at step 1
          abA => 2 => a => board 2: illegal at step 1
          abA => 2 => '' => board 2: the output ends
          22 => 2 => 2|2 2 => board 2: 2 moves, but 1 move suffices
          2a => 2 => a|2 => the output goes on after the last answer: '2'
          ab => 23 => b => right
          ab! => 2 => a|b => right
          ab! => 2 => b => right
          ab! => 1 => a 2 => board 1: 2 moves, but 1 move suffices
          abA => 1 => a 2|b|A => board 1: 2 moves, but 1 move suffices
          abA => 1 => a b A => right
          abAB => 1 => a b|b|A|B => board 1: the output goes on after the answer: 'b'
          ab => 1 => a b|b => board 1: the output goes on after the answer: 'b'
          """)
  void anOutputMayAnswerAllBoardsOrOnlyThePickedOnes(
      String boards, String picks, String output, String reason) {
    Graph puzzle = new Graph(Answer.bestRoute().separatedBy(" "));
    assertThat(check(puzzle, boards, picks, output, false)).startsWith(reason);
  }

  @Test
  void anOutputThatMustAnswerAllBoardsIsReadThatWay() {
    assertThat(check(new Graph(Answer.cost()), "ab", "2", "1", true))
        .isEqualTo("board 2: the output ends before this answer");
  }

  /** Its output has one line for each level, even an invalid one, and "!" cannot be read. */
  private static final class OwnFormat extends Graph implements OutputFormat {
    OwnFormat() {
      super(Answer.cost());
    }

    @Override
    public OutputReader answersIn(Lines output, ObjIntConsumer<Verdict> blame) {
      List<String> lines = new ArrayList<>();
      for (String line = output.next(); line != null; line = output.next()) {
        lines.add(line);
      }
      return new OutputReader() {
        @Override
        public <B, S> BoardVerdict<S> next(int number, Game<B, S> game, Strictness strictness) {
          String line = take();
          return BoardVerdict.of(
              line.equals("#" + number)
                  ? Verdict.right(line)
                  : new Verdict(Verdict.Kind.MALFORMED, "found " + line, line));
        }

        @Override
        public void passInvalid(int number, Optional<String> title) {
          take();
        }

        @Override
        public boolean isAtEnd() {
          return peek().isEmpty();
        }

        @Override
        public Verdict finish() {
          return isAtEnd() ? Verdict.right("") : Verdict.extra("last answer", take());
        }

        private String take() {
          return isAtEnd() ? "" : lines.remove(0);
        }

        private String peek() {
          if (lines.indexOf("!") == 0) {
            throw bad();
          }
          return lines.isEmpty() ? "" : lines.get(0);
        }
      };
    }

    @Override
    public List<String> solved(Game<?, ?> game, int number, RouteSolution<?, ?> best) {
      return List.of("#" + number);
    }

    @Override
    public List<String> impossible(Game<?, ?> game, int number) {
      return List.of("#" + number);
    }

    @Override
    public List<String> stopped(Game<?, ?> game, int number, List<String> report) {
      return report;
    }

    @Override
    public List<String> invalid(int number, Optional<String> title) {
      return List.of("?");
    }

    @Override
    public Optional<String> template(Answer answer) {
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a?a, 3, #1|?|#3, right",
    "a?a, 3, #3, right",
    "a?a, 23, ?|#3, right",
    "a?a, 3, #1|?|#3|more, right",
    "a?a, 3, #1|#3|#4, board 3: found #4",
    "a?a, 3, #1|!, BAD",
    "aa, 2, #2|!, board 2: BAD"
  })
  void aPuzzlesOwnOutputMayHaveALineForAnInvalidLevel(
      String boards, String picks, String output, String reason) {
    assertThat(check(new OwnFormat(), boards, picks, output, false))
        .isEqualTo(reason.replace("BAD", bad().getMessage()));
  }

  @Test
  void anOutputThatCannotBeReadAfterItsLastAnswerIsMalformed() {
    Referee referee = new Referee(new OwnFormat().problem(), Lines.of("out", "!"));
    assertThat(referee.finish())
        .isEqualTo(new Verdict(Verdict.Kind.MALFORMED, bad().getMessage(), ""));
  }

  @Test
  void storedBoardsAreReadOnceAndGivenAgainWithTheirFaults() {
    StoredBoards stored = new StoredBoards(boards(new Graph(Answer.cost()).problem(), "a?b"));
    List<Game<?, ?>> seen = new ArrayList<>();
    for (CaseReader<Game<?, ?>> reader : List.of(stored.reader(), stored.reader())) {
      seen.add(reader.next());
      assertThatThrownBy(reader::next).isInstanceOf(InvalidLevel.class);
      seen.addAll(reader.all());
      assertThat(reader.next()).isNull();
    }
    assertThat(seen).containsExactly(seen.get(0), seen.get(1), seen.get(0), seen.get(1));
  }
}
