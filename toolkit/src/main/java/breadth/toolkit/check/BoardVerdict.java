package breadth.toolkit.check;

import breadth.toolkit.rules.Replay;
import java.util.Optional;

/**
 * The verdict on one board's answer, with the replay that it rests on if the answer is a route.
 * {@code check}, {@code stress} and the page all use this one.
 */
public record BoardVerdict<S>(Verdict verdict, Optional<Replay<S>> replay) {
  public static <S> BoardVerdict<S> of(Verdict verdict) {
    return new BoardVerdict<>(verdict, Optional.empty());
  }
}
