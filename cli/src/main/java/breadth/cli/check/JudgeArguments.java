package breadth.cli.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/**
 * A command line, with what a judge adds to it set apart. Only testlib's own arguments, and the
 * problem's flags under ICPC, may be unknown to us.
 *
 * @param ours the puzzle, the files and our options
 * @param flags what an ICPC judge passes on from problem.yaml, and we have no use for
 * @param report where a testlib judge wants the verdict
 * @param appes whether it wants that as XML
 */
record JudgeArguments(
    List<String> ours, List<String> flags, Optional<String> report, boolean appes) {
  /** The puzzle and three files. Both protocols have those first. */
  private static final int OPERANDS = 4;

  static JudgeArguments of(List<String> args, Options options) {
    boolean isTestlib = names(args, Protocol.TESTLIB);
    boolean isIcpc = names(args, Protocol.ICPC);
    List<String> ours = new ArrayList<>();
    List<String> flags = new ArrayList<>();
    Optional<String> report = Optional.empty();
    boolean appes = false;
    int operands = 0;
    boolean inOptions = true;
    for (int i = 0; i < args.size(); i++) {
      String word = args.get(i);
      String name = word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
      boolean hasNext = i + 1 < args.size();
      if (inOptions && word.equals("--")) {
        inOptions = false;
        ours.add(word);
      } else if (inOptions && word.startsWith("--") && isOurs(name, options, isIcpc)) {
        ours.add(word);
        if (word.equals(name) && options.getOption(name).hasArg() && hasNext) {
          ours.add(args.get(++i));
        }
      } else if (isTestlib && (word.equals("--testset") || word.equals("--group")) && hasNext) {
        i++;
      } else if (isIcpc && operands == OPERANDS) {
        flags.add(word);
      } else if (report.isPresent() && (word.equals("-appes") || word.equals("-APPES"))) {
        appes = true;
      } else if (inOptions && word.startsWith("-") && word.length() > 1) {
        ours.add(word);
      } else if (isTestlib && operands == OPERANDS && report.isEmpty()) {
        report = Optional.of(word);
      } else {
        operands++;
        ours.add(word);
      }
    }
    return new JudgeArguments(ours, flags, report, appes);
  }

  /** Those for a person alone may be a problem's own flags. */
  private static boolean isOurs(String name, Options options, boolean isIcpc) {
    return options.hasLongOption(name)
        && !(isIcpc && List.of("--case", "--json", "--threads").contains(name));
  }

  /** Even with its option mistyped, since such a judge reads status 2 as the contestant's fault. */
  static boolean mayBeTestlib(List<String> args) {
    for (String word : args) {
      if (word.substring(word.indexOf('=') + 1).equalsIgnoreCase(Protocol.TESTLIB.label())) {
        return true;
      }
    }
    return false;
  }

  private static boolean names(List<String> args, Protocol protocol) {
    return args.contains("--protocol=" + protocol.label())
        || Collections.indexOfSubList(args, List.of("--protocol", protocol.label())) >= 0;
  }
}
