package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.catalog.Catalog;
import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Ruling;
import breadth.puzzles.check.Standard;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Inputs;
import breadth.puzzles.generate.Shrinker;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.Lines;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratorTest {
  static List<Puzzle<?>> puzzles() {
    return Catalog.PUZZLES;
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  <B extends Board> void everyKindKeepsThePromisesAtEverySize(Puzzle<B> puzzle) {
    Generator generator = puzzle.generator();
    Inputs inputs = new Inputs(generator, 1);
    for (String kind : Inputs.kinds(generator)) {
      List<Sketch> boards =
          List.of(
              inputs.upTo(kind, 1),
              inputs.upTo(kind, 4),
              inputs.upTo(kind, 9),
              inputs.largest(kind));
      assertThat(boards).allMatch(generator::keepsPromises);
      assertThat(boards.get(3).height()).as(kind).isEqualTo(generator.promises().mostSide());
      for (Sketch board : boards) {
        String answer = puzzle.answer(puzzle.read(board)).get(0);
        if (kind.equals(Generator.UNSOLVABLE)) {
          assertThat(answer).startsWith(puzzle.impossible());
        }
      }
      if (kind.equals(Generator.LONGEST)) {
        assertThat(puzzle.answer(puzzle.read(boards.get(3))).get(0))
            .doesNotStartWith(puzzle.impossible());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  <B extends Board> void theRefereeAcceptsWhatTheSolverPrints(Puzzle<B> puzzle) {
    Generator generator = puzzle.generator();
    String file =
        Inputs.file(
            generator, generator.promises().framing(), new Inputs(generator, 3).mixed(40, 7));
    Answers output =
        new Answers(Lines.of("out", Fixtures.output(puzzle, Lines.of("in", file), Effort.ANSWER)));
    Ruling ruling =
        Ruling.on(puzzle.reader(Lines.of("in", file)), output, puzzle.referee(), Standard.JUDGE);
    assertThat(ruling.reason()).isEqualTo("right");
    assertThat(ruling.boards()).isEqualTo(40);
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void aSeedGivesTheSameBoards(Puzzle<?> puzzle) {
    List<Sketch> boards = new Inputs(puzzle.generator(), 5).mixed(10, 7);
    assertThat(boards)
        .isEqualTo(new Inputs(puzzle.generator(), 5).mixed(10, 7))
        .isNotEqualTo(new Inputs(puzzle.generator(), 6).mixed(10, 7));
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  <B extends Board> void theExampleHasASolution(Puzzle<B> puzzle) {
    B board = puzzle.reader(Lines.of("example", puzzle.example())).next();
    assertThat(puzzle.solve(board, Effort.EVIDENCE).answer()).isPresent();
  }

  @Test
  void shrinkingKeepsBothBoardsOfABugThatNeedsTwo() {
    Sketch plain = new Sketch(List.of("000", "000"), List.of());
    Sketch marked = new Sketch(List.of("010", "110", "001"), List.of());
    Shrinker shrinker =
        new Shrinker(
            List.of(plain, marked, plain, plain, plain),
            "01",
            boards ->
                boards.size() > 1
                    && boards.subList(0, boards.size() - 1).stream()
                        .anyMatch(board -> String.join("", board.rows()).contains("1")),
            () -> true);
    assertThat(shrinker.shrink(3))
        .extracting(Sketch::rows)
        .containsExactly(List.of("1"), List.of("0"));
  }
}
