package breadth.cli.solve;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.solve.Report.Form;
import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.grid.Board;
import breadth.search.Limits;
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
    return new Options()
        .addOption(flag("json", "one JSON object for each board, with the evidence"))
        .addOption(flag("show", "draw each board with its solution"))
        .addOption(option("case", "N", "only board N of each file, from 1"))
        .addOption(option("threads", "N", "how many boards to solve at once (default: all cores)"))
        .addOption(option("time-limit", "SECONDS", "give up on a board after this long"));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    return solve(arguments.puzzle(), arguments, console);
  }

  private static <B extends Board> int solve(Puzzle<B> puzzle, Arguments arguments, Console console) {
    Form form = form(arguments);
    int only = (int) arguments.number("case", 1, Integer.MAX_VALUE, FileJobs.ALL);
    int cores = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    int threads = (int) arguments.number("threads", 1, MOST_THREADS, cores);
    Effort effort = form == Form.JUDGE ? Effort.ANSWER : Effort.EVIDENCE;
    if (arguments.has("time-limit")) {
      effort = Effort.within(Limits.defaults().maxTime(arguments.seconds("time-limit").orElseThrow()));
    }

    List<String> paths =
        arguments.files().isEmpty() ? List.of(InputFile.STANDARD_INPUT) : arguments.files();
    Report<B> report = new Report<>(puzzle, form, paths.size() > 1, console);
    for (String path : paths) {
      try (InputFile file = new InputFile(path, console)) {
        Pipeline.run(new FileJobs<>(puzzle, file, only, effort, report), threads, console.out()::flush);
      }
      console.out().flush();
    }
    return report.status();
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
