package breadth.cli.arguments;

import breadth.cli.console.Console;
import breadth.cli.console.Failure;
import java.util.List;
import org.apache.commons.cli.Options;

/** One verb of the command line. */
public interface Command {
  String name();

  /** What follows the name, such as {@code PUZZLE [FILE...]}. */
  String usage();

  /** One line on what it does, then any details and an example. */
  String help();

  Options options();

  /** What follows {@code --} is not ours to read. */
  default boolean isAskedForHelp(List<String> args) {
    List<String> ours = args.contains("--") ? args.subList(0, args.indexOf("--")) : args;
    return ours.contains("--help") || ours.contains("-h");
  }

  /** Returns the exit status, or throws what {@link Failure#of} can explain. */
  int run(List<String> args, Console console);
}
