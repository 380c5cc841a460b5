package breadth.cli.check;

import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.files.Disk;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** The outcomes of a checker that is built on testlib.h, and how it tells them. */
enum Testlib {
  OK(0, "ok", "accepted"),
  WRONG_ANSWER(1, "wrong answer", "wrong-answer"),
  WRONG_FORMAT(2, "wrong output format", "presentation-error"),
  FAIL(3, "FAIL", "fail");

  private final int status;
  private final String words;
  private final String inXml;

  Testlib(int status, String words, String inXml) {
    this.status = status;
    this.words = words;
    this.inXml = inXml;
  }

  static Testlib of(Verdict verdict) {
    if (verdict.kind() == Verdict.Kind.UNDECIDED) {
      return FAIL;
    }
    return verdict.isRight() ? OK : verdict.isAboutFormat() ? WRONG_FORMAT : WRONG_ANSWER;
  }

  /** Tells the judge, and returns the exit status. */
  int announce(String reason, Call call, Console console) {
    try {
      call.report().ifPresent(report -> write(report, call.appes() ? xml(reason) : reason, call));
    } catch (RuntimeException unwritable) {
      return FAIL.say(Failure.of(unwritable).text(), console);
    }
    return say(reason, console);
  }

  private int say(String reason, Console console) {
    console.say(words + " " + reason);
    return status;
  }

  private static void write(String report, String text, Call call) {
    if (call.ours().stream().anyMatch(word -> Disk.isSame(Path.of(report), word))
        && Path.of(report).toFile().isFile()) {
      throw Failure.because("the report would overwrite " + report);
    }
    Disk.write(Path.of(report), text);
  }

  /** All in ASCII, so that the encoding which testlib declares is true. */
  private String xml(String reason) {
    String text =
        reason
            .codePoints()
            .map(symbol -> symbol < ' ' || symbol == 0xFFFE || symbol == 0xFFFF ? ' ' : symbol)
            .mapToObj(
                symbol ->
                    symbol > '~' || "&<>\"".indexOf(symbol) >= 0
                        ? "&#" + symbol + ";"
                        : Character.toString(symbol))
            .collect(Collectors.joining());
    return "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">%s</result>\n"
        .formatted(inXml, text);
  }
}
