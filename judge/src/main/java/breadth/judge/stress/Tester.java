package breadth.judge.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.judge.run.Program;
import breadth.puzzle.Framing;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.time.Duration;
import java.util.List;

/**
 * Runs a program on one input, and judges what it does.
 *
 * @param limit how long a run may take
 */
record Tester(Problem problem, Program program, Strictness strictness, Duration limit) {
  /** A tester that waits for a run no longer than this. */
  Tester waiting(Duration wait) {
    return wait.compareTo(limit) < 0 ? new Tester(problem, program, strictness, wait) : this;
  }

  TestRun attempt(List<ParsedInput> boards, Framing framing) {
    byte[] input = write(boards, framing);
    return attempt(input, Lines.of("generated", input));
  }

  /** The program gets the bytes, and Breadth reads them as these lines. */
  TestRun attempt(byte[] input, Lines lines) {
    return attempt(input, problem.reader(lines).all());
  }

  /** Whether it answers one board rightly, in a layout that the judge may not have. */
  boolean passes(ParsedInput board, Framing framing) {
    return attempt(write(List.of(board), framing), problem.read(board.text())).passed();
  }

  private TestRun attempt(byte[] input, List<Game<?, ?>> boards) {
    Program.Run run = program.run(input, limit);
    OutputVerdict outputVerdict =
        run.ending().isRight()
            ? judge(boards, run.output())
            : new OutputVerdict(run.ending(), 0, boards.size());
    return new TestRun(input, boards, run, outputVerdict);
  }

  OutputVerdict judge(List<Game<?, ?>> boards, byte[] output) {
    return OutputVerdict.on(
        CaseReader.of(boards), new Referee(problem, Lines.of("the output", output)), strictness);
  }

  private static byte[] write(List<ParsedInput> boards, Framing framing) {
    return Inputs.file(framing, boards).getBytes(UTF_8);
  }
}
