package breadth.cli.view;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.search.Limits;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.PickedBoards;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.files.Disk;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.viewer.Page;
import breadth.viewer.recording.BoardRecording;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
    With --compare every board is judged, as check would, and wrong ones get the page's room first.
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
            .addOption(flag("exact", "of the best routes, accept only the defined one"))
            .addOption(flag("strict", "read OUTPUT as a judge or stress does"))
            .addOption(option("failure", "TEXT", "how the program failed, as the page's headline"))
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
    for (String option : List.of("exact", "strict", "failure")) {
      if (arguments.has(option) && !arguments.has("compare")) {
        throw arguments.misuse("--" + option + " needs --compare");
      }
    }
    Path page = Destination.choose(arguments);
    PageContents contents = record(problem, input, arguments, console);
    if (!contents.isEmpty()) {
      Disk.write(page, Page.html(BoardRecording.script(problem), contents.parcels()));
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
    String compared = arguments.text("compare").map(InputFile::nameOf).orElse("");
    try (InputFile file = new InputFile(input, console)) {
      CaseReader<Game<?, ?>> boards = problem.reader(file.lines());
      Selection<Game<?, ?>> chosen = new Selection<>(boards, file.name(), arguments);
      Optional<ComparedOutput> theirs = Optional.empty();
      if (arguments.has("compare")) {
        byte[] output = InputFile.bytes(arguments.text("compare").orElseThrow(), console);
        boolean exact = arguments.has("exact");
        boolean strict = arguments.has("strict");
        Strictness strictness = new Strictness(exact, !exact && !strict, limits);
        Supplier<Referee> fromTheTop = () -> new Referee(problem, Lines.of(compared, output));
        Referee referee = fromTheTop.get();
        if (arguments.has("case")) {
          PickedBoards picked =
              new PickedBoards(
                  boards, chosen::picks, chosen.last(), fromTheTop, strictness, strict);
          referee = picked.referee();
          chosen = chosen.from(picked);
        }
        theirs = Optional.of(new ComparedOutput(referee, strictness, !arguments.has("case")));
      }
      PageContents contents = new PageContents(problem.name(), file.name(), compared, console);
      contents.fill(chosen, new Recorder(limits, theirs));
      theirs.ifPresent(output -> announce(output, contents, arguments));
      return contents;
    }
  }

  private static void announce(ComparedOutput output, PageContents contents, Arguments arguments) {
    if (arguments.has("failure")) {
      contents.fault(0, arguments.text("failure").orElseThrow());
    } else if (output.fault().isPresent()) {
      OutputVerdict fault = output.fault().get();
      String heading = Grade.of(fault.verdict()) == Grade.WRONG ? "Wrong: " : "Undecided: ";
      contents.fault(fault.board(), heading + fault.reason() + ".");
    }
  }

  private static Limits limits(Arguments arguments) {
    return SearchOptions.limits(arguments, 1)
        .maxTime(arguments.seconds("time-limit").orElse(Duration.ofSeconds(DEFAULT_SECONDS)));
  }
}
