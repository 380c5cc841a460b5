package breadth.cli.stress;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.SearchOptions;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code breadth stress}. */
public final class StressCommand implements Command {
  @Override
  public String name() {
    return "stress";
  }

  @Override
  public String usage() {
    return "PUZZLE [FILE...] [OPTION...] -- COMMAND...";
  }

  @Override
  public String help() {
    return """
    Find an input that a program gets wrong, and shrink it.
    COMMAND is run as it is, with no shell. It reads standard input and writes standard output.
    It gets the FILEs, or else generated inputs: small ones first, then the judge's largest.
    Exit status: 0 no failure found, 1 a failure found, 2 bad usage or input.

    Examples:
      breadth stress pushing-boxes -- ./my-solution
      breadth stress circuit --time 60 --save failing.txt -- python3 circuit.py
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("time", "SECONDS", "how long to look for a failure (default: 10)"))
        .addOption(option("time-limit", "SECONDS", "how long one run may take (default: 10)"))
        .addOption(option("seed", "N", "picks the inputs (default: a new one each time)"))
        .addOption(option("save", "FILE", "keep the failing input here"))
        .addOption(flag("exact", "of the best routes, accept only the defined one"))
        .addOption(Arguments.single())
        .addOption(SearchOptions.optimize());
  }

  @Override
  public int run(List<String> args, Console console) {
    int dashes = args.indexOf("--");
    Arguments arguments = new Arguments(this, dashes < 0 ? args : args.subList(0, dashes));
    if (dashes < 0 || dashes == args.size() - 1) {
      throw arguments.misuse("give the program to test after --");
    }
    return new StressSession(arguments.problem(), arguments, console)
        .run(args.subList(dashes + 1, args.size()));
  }
}
