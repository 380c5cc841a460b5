package breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.console.Console;
import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.puzzles.catalog.Catalog;
import breadth.search.Limits;
import breadth.sokoban.Sokoban;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Trust;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/**
 * Solves a little of everything, so that the launcher can archive the classes that solving loads.
 * One that is missed costs more than its own loading: the compiled code that reads rows is redone.
 */
public final class WarmUp {
  /** Enough boards for the compilers to set to work, since they load classes too. */
  private static final int BOARDS = 200;

  private static final int SIDE = 40;

  private WarmUp() {}

  public static void main(String[] args) {
    Console.system().say("loading classes");
    for (BuiltIn<?, ?> puzzle : Catalog.puzzles()) {
      Problem problem = Problem.of(puzzle);
      for (String form : List.of("-", "--json", "--show")) {
        solve(problem, puzzle.example(), form);
      }
      if (!(puzzle instanceof Sokoban)) {
        Inputs inputs = new Inputs(problem, 1);
        solve(
            problem,
            Inputs.file(
                problem.framing(),
                Stream.generate(() -> inputs.upTo(Inputs.RANDOM, SIDE)).limit(BOARDS).toList()),
            "-");
      }
    }
    Game<?, ?> game = Problem.of(Doubling.class, Trust.TRIED).read("1 2999\n").get(0);
    OutputLines.of(game, 1, Solver.result(game, Limits.defaults()));
  }

  private static void solve(Problem problem, String input, String form) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(
        List.of("solve", problem.name(), form),
        Console.plain(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere));
  }

  /** What users' files have, and no built-in puzzle does: numbers, records as states, any costs. */
  static final class Doubling implements Puzzle<List<Integer>, Doubling.Reached> {
    record Reached(int number, String last) {}

    @Override
    public Format<List<Integer>> input() {
      return Format.of(in -> in.numbers("N", 2, 1, 2999));
    }

    @Override
    public List<Reached> starts(List<Integer> ends) {
      return List.of(new Reached(ends.get(0), ""));
    }

    @Override
    public void moves(List<Integer> ends, Reached at, MoveList<Reached> moves) {
      moves.add("+", new Reached(at.number + 1, "+"));
      moves.add("*", new Reached(at.number * 2, "*"), at.number);
    }

    @Override
    public boolean isGoal(List<Integer> ends, Reached at) {
      return at.equals(new Reached(ends.get(1), "+"));
    }

    @Override
    public Answer answer(List<Integer> ends) {
      return Answer.bestRoute().saying("{cost} {route}");
    }
  }
}
