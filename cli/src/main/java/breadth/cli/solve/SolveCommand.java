package breadth.cli.solve;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.cli.solve.Report.Form;
import breadth.puzzle.input.CaseReader;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code breadth solve}. */
public final class SolveCommand implements Command {
  private static final int MOST_THREADS = 256;

  @Override
  public String name() {
    return "solve";
  }

  @Override
  public String usage() {
    return "PUZZLE [FILE...] [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Print each board's best answer, exactly as the judge expects it.
    With no FILE, or with -, read standard input.
    Exit status: 0 answered, 2 bad usage or input, 3 a limit stopped a search.

    Example:
      breadth solve circuit samples/circuit.txt --show
    """;
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("json", "one JSON object for each board, with the evidence"))
            .addOption(flag("show", "draw each board with its solution"))
            .addOption(Selection.option())
            .addOption(
                option("threads", "N", "how many boards to solve at once (default: all cores)")));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    return solve(arguments.problem(), arguments, console);
  }

  private static int solve(Problem problem, Arguments arguments, Console console) {
    Form form = form(arguments);
    int cores = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    int threads = (int) arguments.number("threads", 1, MOST_THREADS, cores);
    boolean bare = form == Form.JUDGE && !SearchOptions.hasLimit(arguments);
    boolean anyCollection = false;
    Report report = new Report(problem, form, arguments.paths().size() > 1, console);
    for (String path : arguments.paths()) {
      try (InputFile file = new InputFile(path, console);
          report) {
        CaseReader<Game<?, ?>> reader = problem.reader(file.lines());
        Selection<Game<?, ?>> boards = new Selection<>(reader, file.name(), arguments);
        int workers = Math.max(1, Math.min(threads, boards.count().orElse(threads)));
        anyCollection |= reader.count().isPresent();
        report.beginFile(file.name(), reader.count().isPresent() ? boards.count().orElse(0) : 0);
        Pipeline.run(
            new FileJobs(boards, SearchOptions.limits(arguments, workers), bare, report),
            workers,
            report::pause);
      }
      console.out().flush();
    }
    if (anyCollection) {
      console.say(report.tally.toString());
    }
    return report.tally.status();
  }

  private static Form form(Arguments arguments) {
    if (arguments.has("json") && arguments.has("show")) {
      throw arguments.misuse("choose either --json or --show");
    }
    if (arguments.has("json")) {
      return Form.JSON;
    }
    return arguments.has("show") ? Form.PICTURE : Form.JUDGE;
  }
}
