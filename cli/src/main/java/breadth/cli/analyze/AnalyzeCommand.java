package breadth.cli.analyze;

import static breadth.cli.shell.Arguments.flag;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.cli.shell.Status;
import breadth.puzzle.art.Fields;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import java.util.Optional;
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
    Answer a level designer's questions, exactly.
    The optimum, how many solutions reach it, the reachable states, how many of those can no
        longer be won, and the hardest start: the one farthest from a win, written as a level.
    Exit status: 0 answered, 2 bad usage or input, 3 a limit stopped a search.

    Example:
      breadth analyze bloxorz samples/bloxorz-levels.txt
    """;
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("json", "one JSON object for each level"))
            .addOption(flag("past-wins", "let play go on after a win"))
            .addOption(Selection.option()));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    if (arguments.files().size() > 1) {
      throw arguments.misuse("analyze takes one file");
    }
    return analyzeFile(arguments.problem(), arguments, console);
  }

  private static int analyzeFile(Problem problem, Arguments arguments, Console console) {
    Limits limits = SearchOptions.limits(arguments, 1);
    boolean invalid = false;
    boolean stopped = false;
    try (InputFile file = new InputFile(arguments.paths().get(0), console)) {
      Selection<Game<?, ?>> levels =
          new Selection<>(problem.reader(file.lines()), file.name(), arguments);
      while (true) {
        try {
          Game<?, ?> level = levels.next();
          if (level == null) {
            return Status.of(invalid, stopped);
          }
          Analysis<?, ?> analysis =
              Analysis.of(problem, level, arguments.has("past-wins"), limits.startingNow());
          stopped |= analysis.limit().isPresent();
          print(
              levels.number(),
              level.title(),
              analysis.fields(),
              Table.of(analysis),
              arguments,
              console);
        } catch (InvalidLevel fault) {
          console.say(String.valueOf(fault.getMessage()));
          invalid = true;
          print(
              levels.number(),
              fault.title(),
              new Fields().with(Analysis.STATUS, "invalid"),
              Table.ofStatus("invalid"),
              arguments,
              console);
        }
      }
    }
  }

  private static void print(
      int number,
      Optional<String> title,
      Fields facts,
      List<String> table,
      Arguments arguments,
      Console console) {
    if (arguments.has("json")) {
      Fields heading = new Fields().with("case", number);
      title.ifPresent(text -> heading.with("title", text));
      console.out().json(heading.withAll(facts));
    } else {
      console
          .out()
          .line(Words.printable("Case " + number + title.map(text -> ": " + text).orElse("")));
      console.out().lines(table);
      console.out().line("");
    }
    console.out().flush();
  }
}
