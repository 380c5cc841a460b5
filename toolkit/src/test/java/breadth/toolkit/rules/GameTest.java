package breadth.toolkit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Grid;
import breadth.puzzle.MoveList;
import breadth.toolkit.Graph;
import breadth.toolkit.read.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  @Test
  void aRouteIsReplayedAsFarAsItIsLegal() {
    Game<?, ?> game = new Line().game(5);
    assertThat(replay(game, " RRL\n").play().last()).isEqualTo(1);
    assertThat(replay(game, "RRL").illegal()).isEmpty();
    assertThat(replay(game, "RLLR").illegal())
        .contains(new Replay.Illegal("L", "falls off the line", false));
    assertThat(replay(game, "xyz").illegal())
        .contains(new Replay.Illegal("x", "is no move from 0; the moves there are R", true));
    assertThat(replay(game, "Rr").illegal())
        .contains(new Replay.Illegal("r", "is no move from 1; the moves there are L, R", false));
  }

  @ParameterizedTest
  @CsvSource({
    "a,,0,0,leads to null",
    "a,b,-1,0,negative cost",
    "a,b,0,-1,negative cost",
    "' ',b,0,0,needs a name"
  })
  void aBadMoveIsTheFaultOfThePuzzle(String name, String next, int cost, int second, String why) {
    Line line =
        new Line() {
          @Override
          public void moves(Integer end, Object at, MoveList<Object> moves) {
            moves.add(name, next, cost, second);
          }
        };
    assertThatThrownBy(() -> replay(line.game(5), "a"))
        .hasMessageContaining(why)
        .isInstanceOfSatisfying(
            RulesFault.class,
            fault ->
                assertThat(
                        List.of(
                            fault.when(), fault.board(), fault.puzzle(), fault.isBrokenContract()))
                    .containsExactly("in the moves from 0", "5\n", line.getClass(), false));
  }

  @Test
  void theNamesOfMovesAreSpacedWhereTheAnswerDoesNotSayHow() {
    Game<?, ?> game =
        new Graph(Answer.cost()).problem().read(Graph.board("0 2 1 0 a,2 1 1 0 bb")).get(0);
    assertThat(respell(game, "a")).isEqualTo("a");
    assertThat(respell(game, "abb")).isEqualTo("a bb");
  }

  /** A grid makes a new cell each time that its list of starts is asked. */
  @Test
  void aPuzzleOnAGridHasNoKeyUnlessItGivesOne() {
    Grid grid = Grid.blank(1, 1);
    Line onGrid =
        new Line() {
          @Override
          public List<Object> starts(Integer end) {
            return Collections.unmodifiableList(grid.all('.'));
          }

          @Override
          public Optional<Grid> grid(Integer end) {
            return Optional.of(grid);
          }
        };
    assertThat(onGrid.game(1).isKeyed()).isFalse();
    assertThat(onGrid.game(1).grid()).containsSame(grid);
    assertThat(new Line().game(1).grid()).isEmpty();
  }

  @Test
  void aProblemIsMadeFromAClassAndReadsItsBoards() {
    Problem problem = Problem.of(Line.class, Trust.UNTRIED);
    assertThat(problem.name()).isEqualTo("Line");
    assertThat(problem.read("3\n4").stream().<Object>map(Game::board)).containsExactly(3, 4);
    assertThatThrownBy(() -> problem.read("x")).isInstanceOf(BadInput.class);
    assertThatThrownBy(() -> Problem.of(Graph.class, Trust.TRIED))
        .isInstanceOfSatisfying(
            RulesFault.class,
            fault -> assertThat(fault.when()).isEqualTo("while making the puzzle"));
    assertThat(Stream.of(Trust.values()).filter(Trust::allowsThreads)).containsExactly(Trust.TRIED);
  }

  private static <S> Replay<S> replay(Game<?, S> game, String route) {
    return Replay.of(game, game.starts(), route);
  }

  private static <S> String respell(Game<?, S> game, String route) {
    return game.spell(replay(game, route).play());
  }
}
