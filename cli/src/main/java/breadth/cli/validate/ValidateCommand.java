package breadth.cli.validate;

import static breadth.cli.arguments.Arguments.option;

import breadth.cli.arguments.Arguments;
import breadth.cli.arguments.Command;
import breadth.cli.arguments.SearchOptions;
import breadth.cli.console.Console;
import breadth.cli.console.ExitStatus;
import breadth.cli.console.Failure;
import breadth.cli.console.InputFile;
import breadth.judge.validate.Validator;
import breadth.judge.validate.Validity;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.Options;

/** {@code breadth validate}. */
public final class ValidateCommand implements Command {

  @Override
  public String name() {
    return "validate";
  }

  @Override
  public String usage() {
    return "PUZZLE [FILE...] [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Check that inputs obey the problem's exact format and limits.
    Sizes, counts, borders and white space must all be right. It shows the first mistake in each
    file, with its line. With no FILE, or with -, it reads standard input.
    Exit status: 0 valid, 1 invalid, 2 bad usage or an unreadable file, 3 a limit left it undecided.

    Example:
      breadth validate pushing-boxes tests/*.in
    """;
  }

  @Override
  public Options options() {
    return SearchOptions.addTo(
        new Options()
            .addOption(Arguments.single())
            .addOption(option("protocol", "NAME", "icpc: exit 42 if valid, and 43 if invalid")));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    boolean icpc = arguments.has("protocol");
    if (icpc && !arguments.text("protocol").orElseThrow().equals("icpc")) {
      throw arguments.badValue("protocol", "icpc");
    }
    if (Collections.frequency(arguments.paths(), InputFile.STANDARD_INPUT) > 1) {
      throw arguments.misuse("only one file can be standard input");
    }
    Validator validator =
        new Validator(arguments.problem(), arguments.framing(), SearchOptions.limits(arguments, 1));
    Set<Validity.Kind> verdicts = EnumSet.noneOf(Validity.Kind.class);
    StringBuilder report = new StringBuilder();
    boolean anyUnread = false;
    for (String path : arguments.paths()) {
      try {
        Validity validity =
            validator.validate(InputFile.nameOf(path), InputFile.bytes(path, console));
        verdicts.add(validity.kind());
        report.append(validity).append('\n');
      } catch (Failure unreadable) {
        console.say(unreadable.text());
        anyUnread = true;
      }
    }
    try {
      console.out().text(report.toString());
    } catch (Failure unwritable) {
      // A verdict stands even if nobody stayed to read the reason.
      anyUnread |= unwritable.report(console) != ExitStatus.OK;
    }
    if (anyUnread) {
      return ExitStatus.BAD_INPUT;
    }
    if (verdicts.contains(Validity.Kind.INVALID)) {
      return icpc ? ExitStatus.ICPC_REJECTED : ExitStatus.WRONG;
    }
    if (verdicts.contains(Validity.Kind.UNDECIDED)) {
      return ExitStatus.STOPPED;
    }
    return icpc ? ExitStatus.ICPC_ACCEPTED : ExitStatus.OK;
  }
}
