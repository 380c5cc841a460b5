package breadth.cli.stress;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Launcher;
import breadth.toolkit.files.Disk;
import breadth.toolkit.load.PuzzleFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A failure's files, and the commands that take them further. */
record Evidence(Path input, Path output, Trial trial, Arguments arguments) {
  /** Writes them to a new temporary folder. */
  static Evidence keep(Trial trial, Arguments arguments) {
    Path folder = Disk.temporaryFolder("breadth-failure-").toAbsolutePath();
    Evidence kept =
        new Evidence(folder.resolve("input.txt"), folder.resolve("output.txt"), trial, arguments);
    Disk.write(kept.input, trial.input());
    Disk.write(kept.output, trial.run().output());
    return kept;
  }

  String toWatch() {
    List<String> args = start("view", List.of("optimize", "exact"));
    args.add("--strict");
    if (!trial.run().ending().isRight()) {
      args.addAll(List.of("--failure", trial.verdict()));
    }
    if (trial.outputVerdict().board() > 0 && trial.boards().size() > 1) {
      args.addAll(List.of("--case", Integer.toString(trial.outputVerdict().board())));
    }
    args.addAll(List.of("--compare", output.toString(), "--open"));
    return Launcher.command(args);
  }

  String toShrink(Duration time, List<String> command) {
    List<String> args = start("stress", List.of("optimize", "exact", "single", "time-limit"));
    args.addAll(List.of("--time", Long.toString(time.toSeconds()), "--"));
    args.addAll(command);
    return Launcher.command(args);
  }

  /** The puzzle, the input, and those of these options that were given. */
  private List<String> start(String verb, List<String> options) {
    Path file = Path.of(arguments.operand());
    boolean isFile = file.toString().endsWith(PuzzleFile.SUFFIX);
    String puzzle = isFile ? file.toAbsolutePath().toString() : arguments.operand();
    List<String> args = new ArrayList<>(List.of(verb, puzzle, input.toString()));
    for (String option : options) {
      if (arguments.has(option)) {
        args.add("--" + option);
        arguments.text(option).ifPresent(args::add);
      }
    }
    return args;
  }
}
