package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.bloxorz.Bloxorz;
import breadth.puzzles.boxes.PushingBoxes;
import breadth.puzzles.circuit.Circuit;
import breadth.puzzles.generate.Inputs;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Board;
import breadth.puzzles.matrix.MatrixDistance;
import breadth.puzzles.naive.Cell;
import breadth.puzzles.naive.NaiveBloxorz;
import breadth.puzzles.naive.NaiveCircuit;
import breadth.puzzles.naive.NaiveNightmare;
import breadth.puzzles.naive.NaivePushing;
import breadth.puzzles.nightmare.Nightmare;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Holds each puzzle, by its kernel and by the engine, to a naive solver, and replays every route.
 */
class NaiveAgreementTest {
  @Test
  void bloxorz() {
    Bloxorz puzzle = new Bloxorz();
    List<Sketch> boards = boards(puzzle, 400, 9, 22);
    // The border is optional.
    boards.addAll(boards.stream().limit(300).map(NaiveAgreementTest::withoutBorder).toList());
    Inputs levels = new Inputs(puzzle.generator(), 2);
    IntStream.range(0, 300).forEach(i -> boards.add(levels.upTo("switches", 9)));
    for (Sketch board : boards) {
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
    MatrixDistance puzzle = new MatrixDistance();
    for (Sketch board : boards(puzzle, 150, 6, 20)) {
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
    PushingBoxes puzzle = new PushingBoxes();
    for (Sketch board : boards(puzzle, 300, 5, 8)) {
      NaivePushing naive = NaivePushing.maze(board.rows());
      solve(puzzle, board, List.of(naive.best(NaivePushing.DEFINED).orElse("Impossible.")))
          .ifPresent(
              evidence -> assertThat(naive.isSolvedBy((String) evidence.get("route"))).isTrue());
    }
  }

  @Test
  void circuit() {
    Circuit puzzle = new Circuit();
    for (Sketch board : boards(puzzle, 300, 6, 24)) {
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
                assertThat(NaiveCircuit.turns(Sketch.of(turned, List.of()).rows())).isZero();
              });
    }
  }

  @Test
  void nightmare() {
    Nightmare puzzle = new Nightmare();
    for (Sketch board : boards(puzzle, 400, 10, 30)) {
      NaiveNightmare naive = new NaiveNightmare(board.rows());
      int seconds = naive.seconds();
      solve(puzzle, board, List.of("" + seconds))
          .ifPresent(
              evidence -> {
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
  private static List<Sketch> boards(Puzzle<?> puzzle, int count, int small, int large) {
    Inputs inputs = new Inputs(puzzle.generator(), 1);
    List<Sketch> boards = new ArrayList<>(inputs.mixed(count, small));
    boards.addAll(inputs.mixed(count, large));
    return boards;
  }

  /** Checks the answer both ways of asking, and returns the evidence if there is a solution. */
  private static <B extends Board> Optional<Map<String, Object>> solve(
      Puzzle<B> puzzle, Sketch sketch, List<String> expected) {
    B board = puzzle.read(sketch);
    assertThat(puzzle.answer(board)).as(sketch.sized()).isEqualTo(expected);
    Optional<Solution> solution = puzzle.solve(board, Effort.EVIDENCE).answer();
    assertThat(solution.map(Solution::answer).orElse(List.of(puzzle.impossible())))
        .as(sketch.sized())
        .isEqualTo(expected);
    solution.ifPresent(
        found -> assertThat(found.draw().lines(false)).hasSizeGreaterThan(sketch.height()));
    return solution.map(found -> found.evidence().asMap());
  }

  private static List<Cell> cells(Object coordinates) {
    return ((List<?>) coordinates).stream().map(Cell::of).toList();
  }

  private static Sketch withoutBorder(Sketch board) {
    return new Sketch(
        board.rows().subList(1, board.height() - 1).stream()
            .map(row -> row.substring(1, row.length() - 1))
            .toList(),
        List.of());
  }
}
