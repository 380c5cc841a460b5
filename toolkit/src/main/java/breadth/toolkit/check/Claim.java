package breadth.toolkit.check;

import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Replay;
import java.util.List;

/** What an output says of one board, once it has been read but before it is judged. */
public sealed interface Claim<S> {
  /** That there is no solution, in these words. */
  record Impossible<S>(String words) implements Claim<S> {}

  /** A cost, in these words. */
  record Numbers<S>(String words) implements Claim<S> {}

  /** A route, and any numbers that are given with it. */
  record Steps<S>(Replay<S> replay, List<AnswerTemplate.Stated> stated) implements Claim<S> {}

  /** Nothing that could be right. */
  record Faulty<S>(Verdict verdict) implements Claim<S> {}
}
