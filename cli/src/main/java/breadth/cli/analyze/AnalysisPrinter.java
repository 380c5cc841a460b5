package breadth.cli.analyze;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.DiskOption;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.ExitStatus;
import breadth.cli.console.Output;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.external.DiskSearch;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Analyzes and prints each level. */
final class AnalysisPrinter implements Pipeline.Work {
  private final Arguments arguments;
  private final Console console;
  private final Limits limits;
  private final int threads;
  private final @Nullable DiskOption disk;
  private boolean anyInvalid;
  private boolean anyStopped;

  AnalysisPrinter(Arguments arguments, Console console) {
    this.arguments = arguments;
    this.console = console;
    limits = SearchOptions.limits(arguments, 1);
    threads = SearchOptions.threads(arguments);
    disk = arguments.has("disk") ? DiskOption.of(arguments, console) : null;
  }

  int status() {
    return ExitStatus.of(anyInvalid, anyStopped);
  }

  @Override
  public Runnable solve(int number, Game<?, ?> level, Incumbent incumbent) {
    Problem problem = arguments.problem();
    Game<?, ?> game = level.onThreads(threads);
    boolean goesPastWins = arguments.has("past-wins");
    Limits running = limits.startingNow();
    Analysis<?, ?> analysis =
        disk == null
            ? Analysis.of(problem, game, goesPastWins, running, incumbent)
            : Analysis.onDisk(problem, game, goesPastWins, running, incumbent, disk.place(number));
    boolean needsDisk =
        disk == null
            && analysis.limit().equals(Optional.of(Limit.MEMORY))
            && DiskSearch.suits(game);
    return () -> {
      anyStopped |= analysis.limit().isPresent();
      print(number, level.title(), analysis.fields(), AnalysisTable.of(analysis));
      if (needsDisk) {
        console.say("breadth: case " + number + " " + DiskOption.ADVICE);
      }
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
