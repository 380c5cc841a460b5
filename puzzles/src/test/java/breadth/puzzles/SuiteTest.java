package breadth.puzzles;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.Framing;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.Suite;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Problem;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
  /** Counts down to 0, which only a number below a bound can do. */
  private record Countdown(int bound) implements Puzzle<Integer, Integer> {
    @Override
    public Format<Integer> input() {
      return Format.of(in -> in.number("N", 0, 40));
    }

    @Override
    public List<Integer> starts(Integer board) {
      return List.of(board);
    }

    @Override
    public void moves(Integer board, Integer number, MoveList<Integer> moves) {
      if (number > 0 && number < bound) {
        moves.add("-", number - 1);
      }
    }

    @Override
    public boolean isGoal(Integer board, Integer number) {
      return number == 0;
    }

    @Override
    public Answer answer(Integer board) {
      return Answer.cost().orElse("-1");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"circuit", "nightmare", "pushing-boxes"})
  void noOutputPassesMoreThanAFifthOfFilesOfOneBoard(String name) {
    assertVaried(Fixtures.puzzle(name));
  }

  @Test
  void norWhereFewInputsHaveASolution() {
    assertVaried(new Problem("countdown", new Countdown(7)));
  }

  @Test
  void twoAnswersAreUsedAboutEqually() {
    Problem problem = new Problem("countdown", new Countdown(1));
    List<String> files = files(problem, Framing.SINGLE);
    assertThat(uses(problem, files)).hasSize(2).allMatch(uses -> 3 * uses <= 2L * files.size());
  }

  @Test
  void aSeedGivesOneSuiteWithNoMoreBoardsInAFileThanPromised() {
    Problem circuit = Fixtures.puzzle("circuit");
    assertThat(files(circuit, circuit.framing()))
        .isEqualTo(files(circuit, circuit.framing()))
        .allMatch(file -> file.matches("(?s)[1-5]\n.*"));
  }

  private static void assertVaried(Problem problem) {
    List<String> files = files(problem, Framing.SINGLE);
    assertThat(uses(problem, files)).allMatch(uses -> 5 * uses <= files.size());
  }

  private static Collection<Long> uses(Problem problem, List<String> files) {
    return files.stream()
        .collect(
            groupingBy(file -> Fixtures.output(problem, Lines.of("in", file), true), counting()))
        .values();
  }

  private static List<String> files(Problem problem, Framing framing) {
    Suite suite = new Suite(problem, framing, 1);
    return Stream.concat(suite.small().stream(), suite.large().stream())
        .map(file -> Inputs.file(framing, file.get()))
        .toList();
  }
}
