package breadth.cli.check;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.Names;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Selection;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Words;
import breadth.toolkit.check.PickedBoards;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code breadth check}. */
public final class CheckCommand implements Command {
  @Override
  public String name() {
    return "check";
  }

  @Override
  public String usage() {
    return "PUZZLE INPUT [OUTPUT [ANSWER]] [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Judge an output, and say which board is wrong and why.
    Any best route is right, and white space makes no difference. One file may be -.
    No ANSWER is needed; if one is given, it is checked too.
    Exit status: 0 right, 1 wrong, 2 bad usage, input or ANSWER, 3 a limit left it undecided.

    With no OUTPUT, judge the solutions saved in a Sokoban collection. Each level is best, longer
    than the best, not proved (by default within %d seconds), illegal or none.

    For a judge to call:
      --protocol testlib   also takes REPORT [-appes] after ANSWER, --testset and --group;
                           exit 0, 1, 2, 3: ok, wrong answer, wrong output format, FAIL
      --protocol icpc      takes INPUT ANSWER FEEDBACK_DIR [FLAG...], and the output on standard input;
                           exit 42 or 43, with the reason in judgemessage.txt

    Examples:
      ./my-solution < maze.txt | breadth check pushing-boxes maze.txt -
      breadth check sokoban mine.sok
    """
        .formatted(CollectionCheck.DEFAULT_SECONDS);
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(flag("exact", "of the best routes, accept only the defined one"))
            .addOption(Selection.option())
            .addOption(flag("json", "with no OUTPUT: one JSON object for each level"))
            .addOption(SearchOptions.threads())
            .addOption(option("protocol", "NAME", "testlib or icpc")));
  }

  /** To a judge, the status that follows help would be a verdict. */
  @Override
  public boolean isAskedForHelp(List<String> args) {
    return Command.super.isAskedForHelp(Call.of(args, options()).ours());
  }

  @Override
  public int run(List<String> args, Console console) {
    Call call = Call.of(args, options());
    boolean testlib = Call.mayBeTestlib(args);
    try {
      Arguments arguments = new Arguments(this, call.ours());
      Protocol protocol =
          arguments
              .text("protocol")
              .map(name -> Names.choose("protocol", name, Protocol.NAMED, Protocol::label))
              .orElse(Protocol.PERSON);
      if (protocol == Protocol.PERSON
          && arguments.files().size() == 1
          && arguments.problem().saveFormat().isPresent()) {
        testlib = false;
        return CollectionCheck.run(arguments, console);
      }
      Protocol.Files files = protocol.files(arguments);
      for (String option : List.of("json", "threads")) {
        if (arguments.has(option)) {
          throw arguments.misuse(
              "--" + option + " is for a collection of saved solutions, named once");
        }
      }
      testlib = protocol == Protocol.TESTLIB;
      if (!call.flags().isEmpty()) {
        console.say("breadth: note: no use for " + Words.printable(String.join(" ", call.flags())));
      }
      return protocol.announce(
          check(arguments.problem(), files, arguments, protocol, console), files, call, console);
    } catch (RuntimeException | Error thrown) {
      if (!testlib) {
        throw thrown;
      }
      return Testlib.FAIL.announce(Failure.of(thrown).text(), call, console);
    }
  }

  private static Ruling check(
      Problem problem,
      Protocol.Files files,
      Arguments arguments,
      Protocol protocol,
      Console console) {
    boolean exact = arguments.has("exact");
    Strictness strictness =
        new Strictness(
            exact, protocol == Protocol.PERSON && !exact, SearchOptions.limits(arguments, 1));
    try (InputFile input = new InputFile(files.input(), console)) {
      CaseReader<Game<?, ?>> boards = problem.reader(input.lines());
      if (protocol.lacksOutput(files)) {
        String reason = "cannot open the output " + Words.printable(files.output());
        return new Ruling(new Verdict(Verdict.Kind.MISSING, reason, ""), 0, boards.all().size());
      }
      if (files.answer().isEmpty()) {
        return judge(arguments, boards, files.input(), files.output(), strictness, console);
      }
      List<Game<?, ?>> all = boards.all();
      // The jury's file need only be right, whichever best route it has.
      Strictness lenient =
          new Strictness(false, strictness.routesForNumbers(), strictness.limits());
      Ruling jury =
          judge(
              arguments, CaseReader.of(all), files.input(), files.answer().get(), lenient, console);
      if (!jury.verdict().isRight() && jury.verdict().kind() != Verdict.Kind.UNDECIDED) {
        throw Failure.because(
            "the answer file " + files.answer().get() + " is wrong: " + jury.reason());
      }
      return judge(
          arguments, CaseReader.of(all), files.input(), files.output(), strictness, console);
    }
  }

  private static Ruling judge(
      Arguments arguments,
      CaseReader<Game<?, ?>> boards,
      String input,
      String path,
      Strictness strictness,
      Console console) {
    Problem problem = arguments.problem();
    if (arguments.has("case")) {
      byte[] output = InputFile.bytes(path, console);
      Selection<Game<?, ?>> all = new Selection<>(boards, InputFile.nameOf(input), arguments);
      PickedBoards picked =
          new PickedBoards(
              boards,
              all::picks,
              all.last(),
              () -> new Referee(problem, Lines.of(InputFile.nameOf(path), output)),
              strictness,
              false);
      Selection<Game<?, ?>> chosen = all.from(picked);
      return Ruling.onSome(chosen, read -> chosen.number(), picked.referee(), strictness);
    }
    try (InputFile output = new InputFile(path, console)) {
      return Ruling.on(boards, new Referee(problem, output.lines()), strictness);
    }
  }
}
