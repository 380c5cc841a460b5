package breadth.cli.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Console;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A failure, shown so that its cause can be seen.
 *
 * @param hint its likely cause
 */
record Findings(Trial trial, Optional<String> hint, Limits limits) {
  private static final int MOST_LINES = 60;
  private static final int MOST_COLUMNS = 160;

  void print(Console console) {
    section("Input", lines(new String(trial.input(), UTF_8)), console);
    List<String> answer = lines(new String(trial.run().output(), UTF_8));
    section("The program's answer", answer, console);
    if ((trial.kind() == Kind.CRASH || answer.isEmpty()) && !trial.run().errorTail().isBlank()) {
      section("The end of its standard error", lines(trial.run().errorTail()), console);
    }
    if (!trial.boards().isEmpty()) {
      int number =
          trial.outputVerdict().board() > 0 ? trial.outputVerdict().board() : trial.boards().size();
      printRightAnswer(trial.boards().get(number - 1), number, console);
    }
    console.out().line(trial.verdict());
    hint.ifPresent(cause -> console.out().line("Likely cause: " + Words.printable(cause)));
  }

  JsonFields fields() {
    JsonFields fields =
        new JsonFields()
            .with(
                "verdict",
                trial
                    .heading()
                    .toLowerCase(Locale.ROOT)
                    .replaceFirst(" of .*", "")
                    .replace(' ', '-'))
            .with("reason", trial.outputVerdict().reason());
    if (trial.outputVerdict().board() > 0) {
      fields.with("case", trial.outputVerdict().board());
    }
    hint.ifPresent(cause -> fields.with("hint", cause));
    List<String> expected = new ArrayList<>();
    int number = 0;
    for (Game<?, ?> game : trial.boards()) {
      expected.addAll(OutputLines.of(game, ++number, Solver.result(game, limits.startingNow())));
    }
    return fields
        .with("input", new String(trial.input(), UTF_8))
        .with("output", new String(trial.run().output(), UTF_8))
        .with("expected", String.join("\n", expected) + "\n")
        .with("stderr", trial.run().errorTail());
  }

  private void printRightAnswer(Game<?, ?> game, int number, Console console) {
    String title = "The right answer" + (trial.boards().size() > 1 ? " to board " + number : "");
    Outcome<Solution> best = Solver.solve(game, limits.startingNow());
    if (best instanceof Outcome.Found<Solution> found
        && game.parsedInput().size() <= MOST_LINES * MOST_COLUMNS
        && fits(found.value().draw(false))) {
      section(title, found.value().draw(console.colour()), console);
      List<String> frames = game.guard(() -> Storyboard.of(game, limits.startingNow()));
      if (!frames.isEmpty()) {
        section("Move by move", frames, console);
      }
    } else {
      section(title, lines(String.join("\n", OutputLines.of(game, number, best))), console);
    }
  }

  private static boolean fits(List<String> picture) {
    return picture.size() <= MOST_LINES && picture.get(0).length() <= MOST_COLUMNS;
  }

  private static List<String> lines(String text) {
    return text.stripTrailing()
        .lines()
        .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) + "..." : line)
        .map(Words::printable)
        .toList();
  }

  private static void section(String title, List<String> lines, Console console) {
    console.out().line(title + ":");
    List<String> shown = lines.size() > MOST_LINES ? lines.subList(0, MOST_LINES / 4) : lines;
    console.out().lines(lines.isEmpty() ? List.of("(nothing)") : shown);
    if (shown.size() < lines.size()) {
      console.out().line("(and " + Words.count(lines.size() - shown.size(), "more line") + ")");
    }
    console.out().line("");
  }
}
