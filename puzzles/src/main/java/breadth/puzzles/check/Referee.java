package breadth.puzzles.check;

import breadth.puzzles.input.Words;

/** Judges answers to one puzzle's boards, by its rules rather than by comparing text. */
public interface Referee<B> {
  /** Reads the whole of one board's answer, right or wrong, and judges it. Boards count from 1. */
  Verdict judge(int number, B board, Answers answers, Standard standard);

  /** Judges whatever follows the last board's answer. */
  default Verdict finish(Answers answers) {
    String word = answers.next();
    return word == null
        ? Verdict.right("")
        : new Verdict(
            Verdict.Kind.EXTRA,
            "the output goes on after the last answer: " + Words.quote(word),
            word);
  }
}
