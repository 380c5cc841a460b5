package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.naive.Cell;
import breadth.puzzles.naive.NaiveBloxorz;
import breadth.puzzles.naive.NaiveCircuit;
import breadth.puzzles.naive.NaiveNightmare;
import breadth.puzzles.naive.NaivePushing;
import breadth.search.Outcome;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds each puzzle, by its kernel and by the engine, to a naive solver, and replays every route.
 */
class NaiveAgreementTest {
  @Test
  void bloxorz() {
    Problem puzzle = Fixtures.puzzle("bloxorz");
    List<Board> boards = boards(puzzle, 400, 9, 22);
    // The border is optional.
    boards.addAll(boards.stream().limit(300).map(NaiveAgreementTest::withoutBorder).toList());
    Inputs levels = new Inputs(puzzle, 2);
    IntStream.range(0, 300).forEach(i -> boards.add(Board.of(levels.upTo("switches", 9))));
    for (Board board : boards) {
      NaiveBloxorz naive = new NaiveBloxorz(board.rows(), board.declarations());
      int moves = naive.fewestMoves();
      solve(puzzle, board, List.of(moves < 0 ? "Impossible" : "" + moves))
          .ifPresent(
              evidence -> {
                String route = (String) evidence.get("route");
                assertThat(route.replace("S", "")).hasSize(moves);
                assertThat(naive.isWonBy(route)).as(board.sized()).isTrue();
              });
    }
  }

  @Test
  void matrixDistance() {
    Problem puzzle = Fixtures.puzzle("matrix-distance");
    for (Board board : boards(puzzle, 150, 6, 20)) {
      List<Cell> ones = Cell.all(board.rows(), "1");
      List<String> expected = new ArrayList<>();
      for (int row = 0; row < board.height(); row++) {
        int r = row;
        expected.add(
            IntStream.range(0, board.width())
                .mapToObj(
                    c -> "" + ones.stream().mapToInt(new Cell(r, c)::distance).min().orElse(-1))
                .collect(Collectors.joining(" ")));
      }
      assertThat(solve(puzzle, board, expected)).isPresent();
    }
  }

  @Test
  void pushingBoxes() {
    Problem puzzle = Fixtures.puzzle("pushing-boxes");
    for (Board board : boards(puzzle, 300, 5, 8)) {
      String best = NaivePushing.best(board.rows()).orElse("Impossible.");
      solve(puzzle, board, List.of("Maze #1", best, ""))
          .ifPresent(evidence -> assertThat(evidence).containsEntry("route", best));
    }
  }

  @Test
  void circuit() {
    Problem puzzle = Fixtures.puzzle("circuit");
    for (Board board : boards(puzzle, 300, 6, 24)) {
      int turns = NaiveCircuit.turns(board.rows());
      solve(puzzle, board, List.of(turns < 0 ? "NO SOLUTION" : "" + turns))
          .ifPresent(
              evidence -> {
                char[][] turned =
                    board.rows().stream().map(String::toCharArray).toArray(char[][]::new);
                for (Cell tile : cells(evidence.get("tiles"))) {
                  turned[tile.row()][tile.column()] =
                      tile.in(board.rows(), ' ') == '/' ? '\\' : '/';
                }
                assertThat(cells(evidence.get("tiles"))).hasSize(turns);
                assertThat(NaiveCircuit.turns(Stream.of(turned).map(String::new).toList()))
                    .isZero();
              });
    }
  }

  @Test
  void nightmare() {
    Problem puzzle = Fixtures.puzzle("nightmare");
    for (Board board : boards(puzzle, 400, 10, 30)) {
      NaiveNightmare naive = new NaiveNightmare(board.rows());
      int seconds = naive.seconds();
      solve(puzzle, board, List.of("" + seconds))
          .ifPresent(
              evidence -> {
                assertThat(
                        Solver.route(puzzle.read(board.sized()).get(0), Fixtures.NONE)
                            .orElseThrow()
                            .route())
                    .as(board.sized())
                    .isEqualTo(naive.route());
                List<Cell> boy = cells(evidence.get("boy"));
                List<Cell> girl = cells(evidence.get("girl"));
                assertThat(boy).hasSize(seconds + 1).startsWith(Cell.first(board.rows(), "M"));
                assertThat(girl)
                    .hasSize(seconds + 1)
                    .startsWith(Cell.first(board.rows(), "G"))
                    .endsWith(boy.get(seconds));
                for (int second = 1; second <= seconds; second++) {
                  assertThat(naive.after(Set.of(boy.get(second - 1)), 3, second))
                      .contains(boy.get(second));
                  assertThat(naive.after(Set.of(girl.get(second - 1)), 1, second))
                      .contains(girl.get(second));
                }
              });
    }
  }

  /** So many small boards, and as many that span several of a kernel's tiles. */
  private static List<Board> boards(Problem puzzle, int count, int small, int large) {
    Inputs inputs = new Inputs(puzzle, 1);
    return Stream.concat(inputs.mixed(count, small).stream(), inputs.mixed(count, large).stream())
        .map(Board::of)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Checks the answer both ways of asking, and returns the evidence if there is a solution. */
  private static Optional<Map<String, Object>> solve(
      Problem puzzle, Board board, List<String> expected) {
    Game<?, ?> game = puzzle.read(board.sized()).get(0);
    assertThat(Fixtures.answer(game)).as(board.sized()).isEqualTo(expected);
    Outcome<Solution> solution = Solver.solve(game, Fixtures.NONE);
    assertThat(OutputLines.of(game, 1, solution)).as(board.sized()).isEqualTo(expected);
    solution
        .answer()
        .ifPresent(found -> assertThat(found.draw(false)).hasSizeGreaterThan(board.height()));
    return solution.answer().map(found -> found.evidence().asMap());
  }

  /** As the naive solvers take it. */
  private record Board(List<String> rows, List<String> declarations) {
    static Board of(ParsedInput parsedInput) {
      List<String> lines = parsedInput.text().lines().toList();
      int end = 1 + Integer.parseInt(lines.get(0).split(" ", -1)[0]);
      return new Board(lines.subList(1, end), lines.subList(end, lines.size()));
    }

    int height() {
      return rows.size();
    }

    int width() {
      return rows.get(0).length();
    }

    String sized() {
      return height()
          + " "
          + width()
          + "\n"
          + String.join("\n", rows)
          + "\n"
          + String.join("\n", declarations)
          + "\n";
    }
  }

  private static List<Cell> cells(Object coordinates) {
    return ((List<?>) coordinates).stream().map(Cell::of).toList();
  }

  private static Board withoutBorder(Board board) {
    return new Board(
        board.rows().subList(1, board.height() - 1).stream()
            .map(row -> row.substring(1, row.length() - 1))
            .toList(),
        List.of());
  }
}
