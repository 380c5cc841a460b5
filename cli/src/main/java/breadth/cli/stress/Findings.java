package breadth.cli.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Console;
import breadth.cli.shell.Disk;
import breadth.cli.shell.Failure;
import breadth.cli.shell.Output;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Prints a failure so that its cause can be seen, and keeps its files.
 *
 * @param puzzle as it was named on the command line
 */
record Findings(String puzzle, Trial trial, Limits limits, Console console) {
  private static final int MOST_LINES = 60;
  private static final int MOST_COLUMNS = 160;

  void print(String source) {
    Output out = console.out();
    section("Input", lines(new String(trial.input(), UTF_8)));
    section("The program's answer", lines(new String(trial.run().output(), UTF_8)));
    if (trial.ruling().verdict().kind() == Kind.CRASH && !trial.run().errorTail().isBlank()) {
      section("The end of its standard error", lines(trial.run().errorTail()));
    }
    if (!trial.boards().isEmpty()) {
      int number = trial.ruling().board() > 0 ? trial.ruling().board() : trial.boards().size();
      section(
          "The right answer" + (trial.boards().size() > 1 ? " to board " + number : ""),
          rightAnswer(number));
    }
    out.line(heading() + ": " + trial.ruling().reason());
    out.line(source);
  }

  /** Writes the input and the output to a new folder, and prints how to watch them. */
  void keep(List<String> viewOptions, boolean exact) {
    try {
      Path folder = Files.createTempDirectory("breadth-failure-");
      Path input = folder.resolve("input.txt");
      Path output = folder.resolve("output.txt");
      Disk.write(input, trial.input());
      Disk.write(output, trial.run().output());
      int board = trial.ruling().board();
      String picked = board > 0 && trial.boards().size() > 1 ? " --case " + board : "";
      String options = viewOptions.isEmpty() ? "" : " " + String.join(" ", viewOptions);
      console
          .out()
          .line(
              "To watch it: breadth view "
                  + forShell(Path.of(puzzle))
                  + " "
                  + forShell(input)
                  + picked
                  + options
                  + (exact ? " --exact" : "")
                  + (trial.run().ending().isRight()
                      ? " --strict"
                      : " --strict --failure "
                          + forShell(heading() + ": " + trial.ruling().reason()))
                  + " --compare "
                  + forShell(output)
                  + " --open");
    } catch (IOException e) {
      throw Failure.because("cannot make a temporary folder: " + e.getMessage());
    }
  }

  private String heading() {
    return switch (trial.ruling().verdict().kind()) {
      case CRASH -> "Crash";
      case TIME_OUT -> "Time-out";
      case FLOOD -> "Flood of output";
      default -> "Wrong answer";
    };
  }

  private List<String> rightAnswer(int number) {
    Game<?, ?> game = trial.boards().get(number - 1);
    Outcome<Solution> best = Solver.solve(game, limits.startingNow());
    List<String> answer = lines(String.join("\n", Wording.of(game, number, best)));
    if (!(best instanceof Outcome.Found<Solution> found)
        || game.sketch().size() > MOST_LINES * MOST_COLUMNS) {
      return answer;
    }
    List<String> picture = found.value().draw(false);
    boolean fits = picture.size() <= MOST_LINES && picture.get(0).length() <= MOST_COLUMNS;
    return fits ? found.value().draw(console.colour()) : answer;
  }

  private static List<String> lines(String text) {
    return text.stripTrailing()
        .lines()
        .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) + "..." : line)
        .map(Words::printable)
        .toList();
  }

  private void section(String title, List<String> lines) {
    Output out = console.out();
    out.line(title + ":");
    List<String> shown = lines.size() > MOST_LINES ? lines.subList(0, MOST_LINES / 4) : lines;
    out.lines(lines.isEmpty() ? List.of("(nothing)") : shown);
    if (shown.size() < lines.size()) {
      out.line("(and " + Words.count(lines.size() - shown.size(), "more line") + ")");
    }
    out.line("");
  }

  private static String forShell(Object word) {
    String text = Words.printable(word.toString());
    return text.matches("[\\w./:-]+|[A-Z]:[\\w.\\\\~-]+")
        ? text
        : "'" + text.replace("'", "'\\''") + "'";
  }
}
