package breadth.search;

import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a search ended: it found the answer, proved that there is none, or gave up.
 *
 * @param <T> the type of the answer
 */
public sealed interface Outcome<T> {
  /**
   * The exact answer.
   *
   * @param <T> the type of the answer
   * @param value the answer
   */
  record Found<T>(T value) implements Outcome<T> {}

  /**
   * No route exists: the search ruled out every state.
   *
   * @param <T> the type that the answer would have had
   */
  record Unreachable<T>() implements Outcome<T> {}

  /**
   * A limit ended the search. A route may or may not exist.
   *
   * @param <T> the type that the answer would have had
   * @param limit which limit
   * @param lowerBound no route costs less than this
   */
  record Stopped<T>(Limit limit, long lowerBound) implements Outcome<T> {}

  /**
   * {@return the answer, or empty if there is provably none}
   *
   * @throws StoppedException if the search gave up, so that this is never taken for "none"
   */
  default Optional<T> answer() {
    if (this instanceof Stopped<T> stopped) {
      throw new StoppedException(stopped.limit(), stopped.lowerBound(), null);
    }
    return this instanceof Found<T> found ? Optional.of(found.value()) : Optional.empty();
  }

  /**
   * {@return the answer}
   *
   * @throws NoSuchElementException if there is none
   * @throws StoppedException if the search gave up
   */
  default T orElseThrow() {
    return answer().orElseThrow(() -> new NoSuchElementException("the goal is unreachable"));
  }

  /**
   * {@return the same outcome, with its answer converted if it has one}
   *
   * @param <U> the type of the new answer
   * @param convert makes the new answer from the old
   */
  default <U> Outcome<U> map(Function<? super T, ? extends U> convert) {
    if (this instanceof Found<T> found) {
      return new Found<>(convert.apply(found.value()));
    }
    if (this instanceof Stopped<T> stopped) {
      return new Stopped<>(stopped.limit(), stopped.lowerBound());
    }
    return new Unreachable<>();
  }
}
