package breadth.cli.view;

import breadth.toolkit.check.Verdict;
import java.util.Locale;

/** A verdict in one word, the worst first. */
enum Grade {
  WRONG,
  UNDECIDED,
  RIGHT;

  static Grade of(Verdict verdict) {
    return verdict.isRight() ? RIGHT : verdict.kind() == Verdict.Kind.UNDECIDED ? UNDECIDED : WRONG;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
