package breadth.search;

import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a search ended: it found the answer, proved that there is none, or gave up.
 *
 * <pre>{@code
 * Outcome<Long> outcome = search.costTo(100L);
 * if (outcome instanceof Outcome.Stopped<Long> stopped) {
 *   System.out.println("at least " + stopped.lowerBound());
 * } else {
 *   System.out.println(outcome.answer().map(String::valueOf).orElse("impossible"));
 * }
 * }</pre>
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
   * @param lowerBound the depth reached: no route costs less than this
   * @param bytesNeeded after {@link Limit#MEMORY}, the least that the search's tables need;
   *     otherwise 0
   */
  record Stopped<T>(Limit limit, long lowerBound, long bytesNeeded) implements Outcome<T> {
    /**
     * A stop that says nothing of memory.
     *
     * @param limit which limit
     * @param lowerBound no route costs less than this
     */
    public Stopped(Limit limit, long lowerBound) {
      this(limit, lowerBound, 0);
    }

    @Override
    public String toString() {
      String memory = bytesNeeded == 0 ? "" : ", bytesNeeded=" + bytesNeeded;
      return "Stopped[limit=" + limit + ", lowerBound=" + lowerBound + memory + "]";
    }
  }

  /**
   * {@return the answer, or empty if there is provably none}
   *
   * @throws StoppedException if the search gave up, so that this is never taken for "none"
   */
  default Optional<T> answer() {
    if (this instanceof Stopped<T> stopped) {
      throw new StoppedException(
          stopped.limit(), stopped.lowerBound(), stopped.bytesNeeded(), null);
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
    Optional<T> answer = answer();
    if (answer.isEmpty()) {
      throw new NoSuchElementException("the goal is unreachable");
    }
    return answer.get();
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
      return new Stopped<>(stopped.limit(), stopped.lowerBound(), stopped.bytesNeeded());
    }
    return new Unreachable<>();
  }
}
