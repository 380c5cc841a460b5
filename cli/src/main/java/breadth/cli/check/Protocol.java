package breadth.cli.check;

import breadth.cli.arguments.Arguments;
import breadth.cli.console.Console;
import breadth.cli.console.ExitStatus;
import breadth.cli.console.Failure;
import breadth.cli.console.InputFile;
import breadth.judge.check.Icpc;
import breadth.judge.check.Testlib;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.files.Disk;
import breadth.toolkit.read.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Who is asking for a check: how they name the files, and how they want to be told. */
enum Protocol {
  PERSON,
  TESTLIB,
  ICPC;

  static final List<Protocol> NAMED = List.of(TESTLIB, ICPC);

  record Files(String input, String output, Optional<String> answer, String feedback) {}

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  Files files(Arguments arguments) {
    List<String> paths = arguments.files();
    if (this == ICPC) {
      if (paths.size() < 3) {
        throw arguments.misuse("name a PUZZLE, then INPUT ANSWER FEEDBACK_DIR");
      }
      return new Files(paths.get(0), InputFile.STANDARD_INPUT, answer(paths.get(1)), paths.get(2));
    }
    if (paths.size() < 2 || paths.size() > 3) {
      throw arguments.misuse(
          "name a PUZZLE, then INPUT OUTPUT "
              + (this == TESTLIB ? "[ANSWER [REPORT [-appes]]]" : "[ANSWER]"));
    }
    if (Collections.frequency(paths, InputFile.STANDARD_INPUT) > 1) {
      throw arguments.misuse("only one file can be standard input");
    }
    return new Files(
        paths.get(0), paths.get(1), paths.size() > 2 ? answer(paths.get(2)) : Optional.empty(), "");
  }

  /** Judges pass an empty file when they have no answer, and none is needed. */
  private static Optional<String> answer(String path) {
    File file = new File(path);
    boolean empty = path.equals("/dev/null") || (file.isFile() && file.length() == 0);
    return empty ? Optional.empty() : Optional.of(path);
  }

  int announce(OutputVerdict outputVerdict, Files files, JudgeArguments given, Console console) {
    Verdict verdict = outputVerdict.verdict();
    String reason =
        verdict.isRight() ? Words.count(outputVerdict.boards(), "board") : outputVerdict.reason();
    if (this == TESTLIB) {
      return announce(Testlib.of(verdict), reason, given, console);
    }
    boolean undecided = verdict.kind() == Verdict.Kind.UNDECIDED;
    String line = (verdict.isRight() ? "right: " : undecided ? "undecided: " : "wrong: ") + reason;
    if (this == PERSON) {
      console.out().line(line);
      return undecided ? ExitStatus.STOPPED : verdict.isRight() ? ExitStatus.OK : ExitStatus.WRONG;
    }
    Icpc.writeMessage(Path.of(files.feedback()), line);
    return undecided
        ? ExitStatus.STOPPED
        : verdict.isRight() ? ExitStatus.ICPC_ACCEPTED : ExitStatus.ICPC_REJECTED;
  }

  /** Tells a testlib judge, and returns the exit status. */
  static int announce(Testlib outcome, String reason, JudgeArguments given, Console console) {
    try {
      given
          .report()
          .ifPresent(report -> write(report, given.appes() ? outcome.xml(reason) : reason, given));
    } catch (RuntimeException unwritable) {
      console.say(Testlib.FAIL.line(Failure.of(unwritable).text()));
      return status(Testlib.FAIL);
    }
    console.say(outcome.line(reason));
    return status(outcome);
  }

  private static int status(Testlib outcome) {
    return switch (outcome) {
      case OK -> 0;
      case WRONG_ANSWER -> 1;
      case WRONG_FORMAT -> 2;
      case FAIL -> 3;
    };
  }

  private static void write(String report, String text, JudgeArguments given) {
    if (given.ours().stream().anyMatch(word -> Disk.isSame(Path.of(report), word))
        && Path.of(report).toFile().isFile()) {
      throw Failure.because("the report would overwrite " + report);
    }
    Disk.write(Path.of(report), text);
  }
}
