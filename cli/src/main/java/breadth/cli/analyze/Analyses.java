package breadth.cli.analyze;

import breadth.cli.batch.Pipeline;
import breadth.cli.shell.Arguments;
import breadth.cli.shell.Console;
import breadth.cli.shell.Output;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.cli.shell.Status;
import breadth.puzzle.art.Fields;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Words;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.rules.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The chosen levels of a file, as jobs that analyze and print them. */
final class Analyses implements Pipeline.Jobs {
  private final Selection<Game<?, ?>> levels;
  private final Arguments arguments;
  private final Console console;
  private final Limits limits;
  private boolean anyInvalid;
  private boolean anyStopped;

  Analyses(Selection<Game<?, ?>> levels, Arguments arguments, Console console) {
    this.levels = levels;
    this.arguments = arguments;
    this.console = console;
    limits = SearchOptions.limits(arguments, 1);
  }

  int status() {
    return Status.of(anyInvalid, anyStopped);
  }

  @Override
  public Pipeline.@Nullable Job next() {
    try {
      Game<?, ?> level = levels.next();
      if (level == null) {
        return null;
      }
      int number = levels.number();
      Incumbent incumbent = new Incumbent();
      return new Pipeline.Job(
          number, (int) level.sketch().size(), incumbent, () -> analyze(number, level, incumbent));
    } catch (InvalidLevel fault) {
      int number = levels.number();
      return Pipeline.Job.of(number, () -> refuse(number, fault));
    }
  }

  private Runnable analyze(int number, Game<?, ?> level, Incumbent incumbent) {
    Analysis<?, ?> analysis =
        Analysis.of(
            arguments.problem(),
            level,
            arguments.has("past-wins"),
            limits.startingNow(),
            incumbent);
    return () -> {
      anyStopped |= analysis.limit().isPresent();
      print(number, level.title(), analysis.fields(), Table.of(analysis));
    };
  }

  private void refuse(int number, InvalidLevel fault) {
    console.say(String.valueOf(fault.getMessage()));
    anyInvalid = true;
    print(
        number,
        fault.title(),
        new Fields().with(Analysis.STATUS, "invalid"),
        Table.ofStatus("invalid"));
  }

  private void print(int number, Optional<String> title, Fields facts, List<String> table) {
    Output out = console.out();
    if (arguments.has("json")) {
      Fields heading = new Fields().with("case", number);
      title.ifPresent(text -> heading.with("title", text));
      out.json(heading.withAll(facts));
    } else {
      out.line(Words.printable("Case " + number + title.map(text -> ": " + text).orElse("")));
      out.lines(table);
      out.line("");
    }
    out.flush();
  }
}
