package breadth.viewer;

import breadth.search.Limits;
import breadth.toolkit.batch.BoardNumbers;
import breadth.toolkit.batch.Selection;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.PickedBoards;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Records a file's boards for one page.
 *
 * <pre>{@code
 * Viewer viewer = new Viewer(problem, Limits.defaults(), System.err::println);
 * Lines input = Lines.of("maze.txt", Files.readAllBytes(Path.of("maze.txt")));
 * PageContents page = viewer.record("maze.txt", input, BoardNumbers.ALL, Optional.empty());
 * Files.writeString(Path.of("maze.html"), page.html());
 * }</pre>
 *
 * @param limits for each search
 * @param messages is told of each board that is invalid, stopped or left out, and of the first
 *     wrong answer
 */
public record Viewer(Problem problem, Limits limits, Consumer<String> messages) {
  /** Judges every wanted board if there is an output to compare, and records as many as fit. */
  public PageContents record(
      String name, Lines input, BoardNumbers wanted, Optional<Comparison> comparison) {
    CaseReader<Game<?, ?>> boards = problem.reader(input);
    Selection<Game<?, ?>> chosen = new Selection<>(boards, name, wanted);
    PageContents contents =
        new PageContents(problem, name, comparison.map(Comparison::name).orElse(""), messages);
    if (comparison.isEmpty()) {
      contents.fill(chosen, new BoardPacker(limits, Optional.empty()));
      return contents;
    }
    Comparison theirs = comparison.get();
    Strictness strictness =
        new Strictness(theirs.exact(), !theirs.exact() && !theirs.strict(), limits);
    Supplier<Referee> fromTheTop =
        () -> new Referee(problem, Lines.of(theirs.name(), theirs.output()));
    Referee referee = fromTheTop.get();
    Runnable finish = referee::finish;
    if (!wanted.isAll()) {
      PickedBoards picked =
          new PickedBoards(
              boards, wanted::contains, wanted.last(), fromTheTop, strictness, theirs.strict());
      referee = picked.referee();
      finish = picked::finish;
      chosen = chosen.from(picked);
    }
    ComparedOutput output = new ComparedOutput(referee, strictness, finish);
    contents.fill(chosen, new BoardPacker(limits, Optional.of(output)));
    reportFault(theirs, output, contents);
    return contents;
  }

  private static void reportFault(Comparison theirs, ComparedOutput output, PageContents contents) {
    if (theirs.failure().isPresent()) {
      contents.fault(0, theirs.failure().get());
    } else if (output.fault().isPresent()) {
      OutputVerdict fault = output.fault().get();
      String heading =
          Correctness.of(fault.verdict()) == Correctness.WRONG ? "Wrong: " : "Undecided: ";
      contents.fault(fault.board(), heading + fault.reason() + ".");
    }
  }
}
