package breadth.cli.solve;

import static breadth.cli.arguments.Arguments.flag;
import static breadth.cli.arguments.Arguments.option;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.Command;
import breadth.cli.arguments.DiskOption;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.ExitStatus;
import breadth.cli.console.Failure;
import breadth.cli.console.InputFile;
import breadth.cli.progress.ProgressLine;
import breadth.cli.progress.ProgressMonitor;
import breadth.cli.solve.SolutionPrinter.Form;
import breadth.search.Limits;
import breadth.sokoban.SaveTarget;
import breadth.sokoban.Saver;
import breadth.sokoban.Sokoban;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.batch.Selection;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** {@code breadth solve}. */
public final class SolveCommand implements Command {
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
    A search that is stopped, by a limit or by Ctrl-C, prints what it has found so far.
    Exit status: 0 answered, 2 bad usage or input, 3 a limit stopped a search.

    Examples:
      breadth solve circuit samples/circuit.txt --show
      breadth solve sokoban mine.sok --time-limit 10 --save mine.sok
    """;
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("json", "print one JSON object for each board, with its solution"))
            .addOption(flag("show", "draw each board with its solution"))
            .addOption(Arguments.caseOption())
            .addOption(
                option(
                    "save",
                    "FILE",
                    "sokoban: keep the best routes in this SOK file, and continue from it"))
            .addOption(SearchOptions.disk())
            .addOption(SearchOptions.threads()));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    Problem problem = arguments.problem();
    SolutionPrinter printer =
        new SolutionPrinter(problem, form(arguments), arguments.paths().size() > 1, console);
    try (ProgressMonitor monitor = new ProgressMonitor(console)) {
      monitor.warnOfGrowth(problem);
      return arguments.has("save")
          ? solveAndSave(arguments, printer, monitor, console)
          : solve(arguments, printer, monitor, console);
    }
  }

  private static int solve(
      Arguments arguments, SolutionPrinter printer, ProgressMonitor monitor, Console console) {
    DiskOption disk = arguments.has("disk") ? DiskOption.of(arguments, console) : null;
    boolean anyCollection = false;
    for (String path : arguments.paths()) {
      if (!monitor.isCancelled()) {
        try (InputFile file = new InputFile(path, console)) {
          anyCollection |=
              solveFile(file.name(), file.lines(), arguments, printer, monitor, null, disk);
        }
        console.out().flush();
      }
    }
    if (anyCollection) {
      console.say(printer.tally + monitor.untried());
    }
    return printer.tally.status();
  }

  private static int solveAndSave(
      Arguments arguments, SolutionPrinter printer, ProgressMonitor monitor, Console console) {
    Problem problem = arguments.problem();
    if (!(problem.puzzle() instanceof Sokoban sokoban)) {
      throw arguments.misuse(problem.name() + " files hold no solutions, so it takes no --save");
    }
    if (arguments.has("disk")) {
      throw arguments.misuse("choose either --save or --disk");
    }
    if (arguments.paths().size() > 1) {
      throw arguments.misuse("--save takes one input");
    }
    if (arguments.text("save").orElseThrow().equals(InputFile.STANDARD_INPUT)) {
      throw arguments.badValue("save", "a file's name");
    }
    // A mistyped option must be found before any file is made.
    SearchOptions.limits(arguments, SearchOptions.threads(arguments));
    String name = InputFile.nameOf(arguments.paths().get(0));
    byte[] input = InputFile.bytes(arguments.paths().get(0), console);
    Path path = Path.of(arguments.text("save").orElseThrow());
    CaseReader<Game<?, ?>> levels = problem.reader(Lines.of(name, input));
    Selection<Game<?, ?>> chosen = new Selection<>(levels, name, arguments.boardNumbers());
    Saver saver =
        new Saver(
            new SaveTarget(sokoban, path, name, input, levels, chosen::picks),
            thrown -> Failure.of(thrown).text(),
            trouble -> ProgressLine.interject(console, trouble));
    monitor.catchInterruption(saver::finish);
    try {
      Lines lines = Lines.of(name, input).notingTo(console.err());
      solveFile(name, lines, arguments, printer, monitor, saver, null);
      console.out().flush();
    } catch (Failure failure) {
      // The file is a result too, so a reader that has had enough leaves the work unfinished.
      throw failure.isQuiet()
          ? Failure.stopped("the output was closed; run this again to go on with the other levels")
          : failure;
    } finally {
      saver.finish();
    }
    console.say(printer.tally + monitor.untried());
    return saver.finish() ? printer.tally.status() : ExitStatus.BAD_INPUT;
  }

  /** True if it is a collection. */
  private static boolean solveFile(
      String name,
      Lines lines,
      Arguments arguments,
      SolutionPrinter printer,
      ProgressMonitor monitor,
      @Nullable Saver saver,
      @Nullable DiskOption disk) {
    Selection<Game<?, ?>> boards =
        new Selection<>(arguments.problem().reader(lines), name, arguments.boardNumbers());
    int threads = SearchOptions.threads(arguments);
    int workers = disk == null ? boards.workFor(threads) : 1;
    // A judge's file may hold one board only, so its boards just share the heap.
    int shares = boards.count().isPresent() || !arguments.has("memory-limit") ? workers : 1;
    Limits limits = SearchOptions.limits(arguments, shares);
    SharedMemory memory =
        workers > 1 && arguments.has("memory-limit")
            ? new SharedMemory(SearchOptions.limits(arguments, 1), shares > 1)
            : null;
    printer.beginFile(name);
    Pipeline.run(
        boards,
        new SolveWork(limits, printer, saver, disk, memory, threads, new AtomicInteger()),
        workers,
        monitor);
    return boards.count().isPresent();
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
