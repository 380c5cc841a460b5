package breadth.cli.generate;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.cli.shell.Names;
import breadth.cli.shell.Status;
import breadth.puzzles.Puzzle;
import breadth.puzzles.catalog.Catalog;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Inputs;
import breadth.puzzles.generate.Promises;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.input.Format.Framing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.cli.Options;

/** {@code breadth generate}. */
public final class GenerateCommand implements Command {
  private static final int USUAL_SIDE = 12;

  @Override
  public String name() {
    return "generate";
  }

  @Override
  public String usage() {
    return "PUZZLE [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Write inputs that keep the judge's promises.
    One seed gives the same bytes everywhere.

    Kinds:
    %s

    Examples:
      breadth generate bloxorz --kind longest --size 500x500 > long.txt
      breadth generate pushing-boxes --suite tests
    """
        .formatted(
            Catalog.PUZZLES.stream()
                .map(
                    puzzle ->
                        "  %-16s %s"
                            .formatted(puzzle.name(), String.join(" ", kinds(puzzle.generator()))))
                .collect(Collectors.joining("\n")));
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("seed", "N", "picks the boards (default: 1)"))
        .addOption(option("size", "RxC", "rows and columns (default: small, and varied)"))
        .addOption(option("cases", "N", "how many boards (default: 1)"))
        .addOption(option("kind", "KIND", "what sort of board (default: random)"))
        .addOption(Arguments.single())
        .addOption(option("suite", "DIR", "write numbered .in and .ans files, tiny to largest"))
        .addOption(flag("force", "let --suite overwrite files"));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    Puzzle<?> puzzle = arguments.puzzle();
    if (!arguments.files().isEmpty()) {
      throw arguments.misuse("generate takes no file; it writes to standard output or to --suite");
    }
    long seed = arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, 1);
    Framing framing = arguments.framing(puzzle);
    if (!arguments.has("suite")) {
      writeFile(puzzle, framing, seed, arguments, console);
    } else if (arguments.has("size") || arguments.has("cases") || arguments.has("kind")) {
      throw arguments.misuse("--suite chooses its own sizes, cases and kinds");
    } else {
      Path folder = Path.of(arguments.text("suite").orElseThrow());
      int pairs = new SuiteFolder(folder, arguments.has("force")).write(puzzle, framing, seed);
      console.say("breadth: wrote " + pairs + " pairs of .in and .ans files");
    }
    return Status.OK;
  }

  private static void writeFile(
      Puzzle<?> puzzle, Framing framing, long seed, Arguments arguments, Console console) {
    Generator generator = puzzle.generator();
    int cases = (int) arguments.number("cases", 1, Integer.MAX_VALUE, 1);
    if (cases > 1 && framing == Framing.SINGLE) {
      throw arguments.badValue("cases", "1, since this judge's file holds one board");
    }
    String kind =
        Names.choose(
            "kind",
            arguments.text("kind").orElse(Generator.RANDOM),
            kinds(generator),
            Function.identity());
    Optional<int[]> size =
        arguments.text("size").map(text -> size(text, generator.promises(), arguments));
    Inputs inputs = new Inputs(generator, seed);
    for (int i = 0; i < cases; i++) {
      Sketch board =
          size.isEmpty()
              ? inputs.upTo(kind, USUAL_SIDE)
              : inputs
                  .exactly(kind, size.get()[0], size.get()[1])
                  .orElseThrow(() -> noSuchBoard(kind, arguments));
      console.out().text((i == 0 ? Inputs.header(framing, cases) : "") + generator.write(board));
    }
    console.out().text(Inputs.footer(framing));
  }

  private static Failure noSuchBoard(String kind, Arguments arguments) {
    return Failure.because(
        "found no '"
            + kind
            + "' board of size "
            + arguments.text("size").orElseThrow()
            + "; try another size");
  }

  private static int[] size(String text, Promises promises, Arguments arguments) {
    Matcher sides = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})").matcher(text);
    if (!sides.matches()) {
      throw arguments.badValue("size", "ROWSxCOLUMNS, such as 8x12");
    }
    int[] size = {Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))};
    if (!promises.allows(size[0], size[1])) {
      throw arguments.badValue(
          "size", "sides from " + promises.leastSide() + " to " + promises.mostSide());
    }
    return size;
  }

  private static List<String> kinds(Generator generator) {
    List<String> kinds = new ArrayList<>(Inputs.kinds(generator));
    kinds.addAll(generator.extras());
    return kinds;
  }
}
