package breadth.cli.analyze;

import static breadth.cli.arguments.Arguments.flag;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.Command;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.InputFile;
import breadth.cli.progress.ProgressMonitor;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.batch.Selection;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code breadth analyze}. */
public final class AnalyzeCommand implements Command {
  @Override
  public String name() {
    return "analyze";
  }

  @Override
  public String usage() {
    return "PUZZLE [FILE] [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Count a level's solutions and states, and find its hardest start.
    It gives the lowest cost, how many solutions have that cost, how many states can be reached,
    and how many of those can no longer win. The hardest start is the state farthest from a win.
    Exit status: 0 answered, 2 bad usage or input, 3 a limit stopped a search.

    Example:
      breadth analyze bloxorz samples/bloxorz-levels.txt
    """;
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("json", "print one JSON object for each level"))
            .addOption(flag("past-wins", "let play go on after a win"))
            .addOption(Arguments.caseOption())
            .addOption(SearchOptions.disk())
            .addOption(SearchOptions.threads()));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    if (arguments.files().size() > 1) {
      throw arguments.misuse("analyze takes one file");
    }
    Problem problem = arguments.problem();
    try (ProgressMonitor monitor = new ProgressMonitor(console);
        InputFile file = new InputFile(arguments.paths().get(0), console)) {
      Selection<Game<?, ?>> levels =
          new Selection<>(problem.reader(file.lines()), file.name(), arguments.boardNumbers());
      AnalysisPrinter analyses = new AnalysisPrinter(arguments, console);
      monitor.warnOfGrowth(problem);
      Pipeline.run(levels, analyses, 1, monitor);
      return analyses.status();
    }
  }
}
