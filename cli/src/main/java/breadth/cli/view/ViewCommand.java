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
import breadth.puzzles.Puzzle;
import breadth.puzzles.check.Answers;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Words;
import breadth.search.Limits;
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
        .formatted(Album.BUDGET, DEFAULT_SECONDS);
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
    Puzzle<?> puzzle = arguments.puzzle();
    if (arguments.files().size() > 1) {
      throw arguments.misuse("view takes one file");
    }
    String input = arguments.paths().get(0);
    if (input.equals(InputFile.STANDARD_INPUT)
        && arguments.text("compare").equals(Optional.of(input))) {
      throw arguments.misuse("only one of the files can be standard input");
    }
    Path page = Destination.choose(arguments);
    Album album = record(puzzle, input, arguments, console);
    if (!album.isEmpty()) {
      Disk.write(page, Page.html(puzzle.name(), album.parcels()));
      console.out().line(Words.printable(page.toString()));
      console.out().flush();
      if (arguments.has("open")) {
        Browser.open(page, console);
      }
    }
    return album.status();
  }

  private static <B extends Board> Album record(
      Puzzle<B> puzzle, String input, Arguments arguments, Console console) {
    Limits limits = limits(arguments, puzzle);
    Optional<String> compared = arguments.text("compare");
    try (InputFile file = new InputFile(input, console);
        InputFile output = compared.isPresent() ? new InputFile(compared.get(), console) : null) {
      BoardReader<B> boards = puzzle.reader(file.lines());
      Optional<Rival<B>> rival = Optional.empty();
      if (output != null) {
        rival = Optional.of(new Rival<>(puzzle, new Answers(output.lines()), limits));
        boards = rival.get().skippingBefore(Destination.picked(arguments), boards);
      }
      Album album =
          new Album(puzzle.name(), file.name(), output == null ? "" : output.name(), console);
      album.fill(
          new Selection<>(boards, file.name(), arguments), new Recorder<>(puzzle, limits, rival));
      if (!arguments.has("case") && album.hasEveryBoard()) {
        rival.flatMap(Rival::leftOver).ifPresent(fault -> album.note("Wrong: " + fault + "."));
      }
      return album;
    }
  }

  private static Limits limits(Arguments arguments, Puzzle<?> puzzle) {
    return SearchOptions.limits(arguments, puzzle, 1)
        .maxTime(arguments.seconds("time-limit").orElse(Duration.ofSeconds(DEFAULT_SECONDS)));
  }
}
