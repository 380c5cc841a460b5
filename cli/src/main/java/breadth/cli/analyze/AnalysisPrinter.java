package breadth.cli.analyze;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.ExitStatus;
import breadth.cli.console.Output;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import java.util.List;
import java.util.Optional;

/** Analyzes and prints each level. */
final class AnalysisPrinter implements Pipeline.Work {
  private final Arguments arguments;
  private final Console console;
  private final Limits limits;
  private final int threads;
  private boolean anyInvalid;
  private boolean anyStopped;

  AnalysisPrinter(Arguments arguments, Console console) {
    this.arguments = arguments;
    this.console = console;
    limits = SearchOptions.limits(arguments, 1);
    threads = SearchOptions.threads(arguments);
  }

  int status() {
    return ExitStatus.of(anyInvalid, anyStopped);
  }

  @Override
  public Runnable solve(int number, Game<?, ?> level, Incumbent incumbent) {
    Analysis<?, ?> analysis =
        Analysis.of(
            arguments.problem(),
            level.onThreads(threads),
            arguments.has("past-wins"),
            limits.startingNow(),
            incumbent);
    return () -> {
      anyStopped |= analysis.limit().isPresent();
      print(number, level.title(), analysis.fields(), AnalysisTable.of(analysis));
    };
  }

  @Override
  public void refuse(int number, InvalidLevel fault) {
    console.say(String.valueOf(fault.getMessage()));
    anyInvalid = true;
    print(
        number,
        fault.title(),
        new JsonFields().with(Analysis.STATUS, "invalid"),
        AnalysisTable.ofStatus("invalid"));
  }

  private void print(int number, Optional<String> title, JsonFields facts, List<String> table) {
    Output out = console.out();
    if (arguments.has("json")) {
      JsonFields heading = new JsonFields().with("case", number);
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
