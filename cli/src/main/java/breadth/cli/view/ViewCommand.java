package breadth.cli.view;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Disk;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.toolkit.check.Referee;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** {@code breadth view}. */
public final class ViewCommand implements Command {
  private static final int DEFAULT_SECONDS = 10;

  @Override
  public String name() {
    return "view";
  }

  @Override
  public String usage() {
    return "PUZZLE [FILE] [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Write one web page that replays the search and the solution.
    The page works from disk, offline. It takes boards until it has %s;
    --case picks any other. A search stops after %d seconds, unless --time-limit says otherwise.
    Exit status: 0 written, 2 bad usage or input, 3 written, but a limit stopped a search.
    Example:
      breadth view bloxorz samples/bloxorz.txt --open
    """
        .formatted(PageContents.BUDGET, DEFAULT_SECONDS);
  }

  @Override
  public Options options() {
    Option output = new Option("o", "output", true, "where to write; by default FILE's name, here");
    output.setArgName("PAGE");
    return SearchOptions.addTo(
        new Options()
            .addOption(output)
            .addOption(flag("open", "open the page in the browser"))
            .addOption(option("compare", "OUTPUT", "show someone's answers beside the right ones"))
            .addOption(Selection.option()));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    Problem problem = arguments.problem();
    if (arguments.files().size() > 1) {
      throw arguments.misuse("view takes one file");
    }
    String input = arguments.paths().get(0);
    if (input.equals(InputFile.STANDARD_INPUT)
        && arguments.text("compare").equals(Optional.of(input))) {
      throw arguments.misuse("only one of the files can be standard input");
    }
    Path page = Destination.choose(arguments);
    PageContents contents = record(problem, input, arguments, console);
    if (!contents.isEmpty()) {
      Disk.write(page, Page.html(contents.script(), contents.parcels()));
      console.out().line(Words.printable(page.toString()));
      console.out().flush();
      if (arguments.has("open")) {
        Browser.open(page, console);
      }
    }
    return contents.status();
  }

  private static PageContents record(
      Problem problem, String input, Arguments arguments, Console console) {
    Limits limits = limits(arguments);
    Optional<String> compared = arguments.text("compare");
    try (InputFile file = new InputFile(input, console);
        InputFile output = compared.isPresent() ? new InputFile(compared.get(), console) : null) {
      CaseReader<Game<?, ?>> boards = problem.reader(file.lines());
      Optional<ComparedOutput> theirs = Optional.empty();
      if (output != null) {
        theirs = Optional.of(new ComparedOutput(new Referee(problem, output.lines()), limits));
        boards = theirs.get().skippingBefore(Destination.picked(arguments), boards);
      }
      PageContents contents =
          new PageContents(
              problem.name(), file.name(), output == null ? "" : output.name(), console);
      contents.fill(new Selection<>(boards, file.name(), arguments), new Recorder(limits, theirs));
      if (!arguments.has("case") && contents.hasEveryBoard()) {
        theirs
            .flatMap(ComparedOutput::leftOver)
            .ifPresent(fault -> contents.note("Wrong: " + fault + "."));
      }
      return contents;
    }
  }

  private static Limits limits(Arguments arguments) {
    return SearchOptions.limits(arguments, 1)
        .maxTime(arguments.seconds("time-limit").orElse(Duration.ofSeconds(DEFAULT_SECONDS)));
  }
}
