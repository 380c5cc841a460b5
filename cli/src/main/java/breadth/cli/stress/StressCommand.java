package breadth.cli.stress;

import static breadth.cli.arguments.Arguments.flag;
import static breadth.cli.arguments.Arguments.option;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.Command;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.Launcher;
import breadth.judge.run.Subprocess;
import breadth.judge.stress.Stress;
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
    Find an input that a program gets wrong, and make that input smaller.
    COMMAND is run as it is, with no shell. It reads standard input and writes standard output.
    It gets the FILEs, or else generated inputs: small ones first, then the judge's largest.
    To pass, it must be right on every FILE. With no FILE, it must be right on %d small boards
    (or %d runs of them) and on a large input of every kind. A low --runs needs fewer.
    Exit status: 0 passed, 1 a failure found, 2 bad usage or input, 3 too few tests to decide.

    Examples:
      breadth stress pushing-boxes -- ./my-solution
      breadth stress circuit --time 60 --save failing.txt -- python3 circuit.py
      breadth stress nightmare --seed 1 --runs 200 --json -- ./my-solution
    """
        .formatted(Stress.MIN_BOARDS, Stress.MIN_RUNS);
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("time", "SECONDS", "how long to test (default: 10, or enough to pass)"))
        .addOption(option("runs", "N", "test for this many runs, in place of --time"))
        .addOption(option("time-limit", "SECONDS", "how long one run may take (default: 10)"))
        .addOption(option("seed", "N", "the seed for the inputs (default: a new one each time)"))
        .addOption(option("save", "FILE", "keep the failing input here"))
        .addOption(Arguments.sample())
        .addOption(flag("json", "print the report as one JSON object"))
        .addOption(flag("exact", "accept only the best route that solve prints"))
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
    List<String> command = args.subList(dashes + 1, args.size());
    try (Subprocess program = new Subprocess(command, Launcher::restore)) {
      return new StressSession(arguments, command, program, console).run();
    }
  }
}
