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
import breadth.cli.shell.Status;
import breadth.sokoban.Sokoban;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.StoredBoards;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Encoding.Oddity;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
    if (!Call.mayBeTestlib(args)) {
      return check(args, console, console);
    }
    // Some judges take the start of standard error for the verdict, so all else must wait.
    try (HeldNotes notes = new HeldNotes(console)) {
      return check(args, notes.console(), console);
    }
  }

  private int check(List<String> args, Console notes, Console console) {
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
          && arguments.problem().puzzle() instanceof Sokoban) {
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
      List<InvalidLevel> invalid = new ArrayList<>();
      OutputVerdict outputVerdict = check(files, arguments, protocol, invalid, notes);
      if (invalid.isEmpty()) {
        return protocol.announce(outputVerdict, files, call, console);
      }
      if (protocol != Protocol.PERSON || outputVerdict.boards() == 0) {
        throw invalid.get(0);
      }
      invalid.forEach(level -> console.say(Words.printable(String.valueOf(level.getMessage()))));
      protocol.announce(outputVerdict, files, call, console);
      console.out().line("invalid: " + Words.count(invalid.size(), "level") + ", not judged");
      return Status.of(true, false);
    } catch (RuntimeException | Error thrown) {
      if (!testlib) {
        throw thrown;
      }
      return Testlib.FAIL.announce(Failure.of(thrown).text(), call, console);
    }
  }

  /** Adds the levels that cannot be read to {@code invalid}, and judges the others. */
  private static OutputVerdict check(
      Protocol.Files files,
      Arguments arguments,
      Protocol protocol,
      List<InvalidLevel> invalid,
      Console console) {
    Problem problem = arguments.problem();
    boolean exact = arguments.has("exact");
    Strictness strictness =
        new Strictness(
            exact, protocol == Protocol.PERSON && !exact, SearchOptions.limits(arguments, 1));
    OutputCheck output =
        new OutputCheck(arguments, files.input(), strictness, protocol.allowed(), console);
    try (InputFile input = new InputFile(files.input(), console)) {
      CaseReader<Game<?, ?>> boards = problem.reader(input.lines());
      if (protocol.lacksOutput(files)) {
        String reason = "cannot open the output " + Words.printable(files.output());
        return new OutputVerdict(
            new Verdict(Verdict.Kind.MISSING, reason, ""), 0, boards.all().size());
      }
      if (files.answer().isEmpty()) {
        return output.judge(boards, files.output(), invalid::add);
      }
      StoredBoards all = new StoredBoards(boards, Integer.MAX_VALUE);
      // The jury's file need only be right, whichever best route it has and however it was saved.
      Strictness lenient =
          new Strictness(false, strictness.routesForNumbers(), strictness.limits());
      OutputVerdict jury =
          new OutputCheck(arguments, files.input(), lenient, Set.of(Oddity.values()), console)
              .judge(all.reader(), files.answer().get(), level -> {});
      if (!jury.isOpen()) {
        throw Failure.because(
            "the answer file " + files.answer().get() + " is wrong: " + jury.reason());
      }
      return output.judge(all.reader(), files.output(), invalid::add);
    }
  }
}
