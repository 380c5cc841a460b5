package breadth.cli.analyze;

import static breadth.cli.shell.Arguments.flag;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.cli.shell.Status;
import breadth.puzzles.Puzzle;
import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.analyze.Analyst;
import breadth.puzzles.catalog.Catalog;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.InvalidLevel;
import breadth.puzzles.json.Fields;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.StoppedException;
import java.util.List;
import java.util.Locale;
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
    For %s: the optimum, how many solutions reach it, the reachable
    states, how many of those can no longer be won, and which switches are essential.
    Exit status: 0 answered, 2 bad usage or input, 3 a limit stopped a search.

    Example:
      breadth analyze bloxorz samples/bloxorz-levels.txt
    """
        .formatted(analysable());
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("json", "one JSON object for each level"))
            .addOption(Selection.option()));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    if (arguments.files().size() > 1) {
      throw arguments.misuse("analyze takes one file");
    }
    return analyzeFile(arguments.puzzle(), arguments, console);
  }

  private static <B extends Board> int analyzeFile(
      Puzzle<B> puzzle, Arguments arguments, Console console) {
    Analyst<B> analyst =
        puzzle.analyst().orElseThrow(() -> Failure.because("analyze is for " + analysable()));
    Limits limits = SearchOptions.limits(arguments, puzzle, 1);
    boolean invalid = false;
    boolean stopped = false;
    try (InputFile file = new InputFile(arguments.paths().get(0), console)) {
      Selection<B> levels = new Selection<>(puzzle.reader(file.lines()), file.name(), arguments);
      while (true) {
        Optional<String> title;
        Fields facts;
        try {
          B level = levels.next();
          if (level == null) {
            return Status.of(invalid, stopped);
          }
          title = level.title();
          facts = analyze(analyst, level, limits.startingNow());
          stopped |= facts.asMap().containsKey(Table.LIMIT);
        } catch (InvalidLevel fault) {
          console.say(String.valueOf(fault.getMessage()));
          title = fault.title();
          facts = new Fields().with(Analysis.STATUS, "invalid");
          invalid = true;
        }
        print(levels.number(), title, facts, arguments.has("json"), console);
      }
    }
  }

  private static <B> Fields analyze(Analyst<B> analyst, B level, Limits limits) {
    Analysis analysis = new Analysis();
    Limit limit;
    try {
      analyst.analyze(level, limits, analysis);
      return analysis.facts();
    } catch (StoppedException e) {
      limit = e.limit();
    } catch (OutOfMemoryError e) {
      limit = Limit.MEMORY;
    }
    return analysis
        .facts()
        .with(Analysis.STATUS, "stopped")
        .with(Table.LIMIT, limit.name().toLowerCase(Locale.ROOT));
  }

  private static void print(
      int number, Optional<String> title, Fields facts, boolean json, Console console) {
    if (json) {
      Fields heading = new Fields().with("case", number);
      title.ifPresent(text -> heading.with("title", text));
      console.out().json(heading.withAll(facts));
    } else {
      console
          .out()
          .lines(
              new Table(facts).lines("Case " + number + title.map(text -> ": " + text).orElse("")));
    }
    console.out().flush();
  }

  private static String analysable() {
    return String.join(
        ", ",
        Catalog.PUZZLES.stream()
            .filter(puzzle -> puzzle.analyst().isPresent())
            .map(Puzzle::name)
            .toList());
  }
}
