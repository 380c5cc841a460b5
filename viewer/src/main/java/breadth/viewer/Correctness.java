package breadth.viewer;

import breadth.toolkit.check.Verdict;
import java.util.Locale;

/** A verdict in one word, the worst first. */
enum Correctness {
  WRONG,
  UNDECIDED,
  RIGHT;

  static Correctness of(Verdict verdict) {
    return verdict.isRight() ? RIGHT : verdict.kind() == Verdict.Kind.UNDECIDED ? UNDECIDED : WRONG;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
