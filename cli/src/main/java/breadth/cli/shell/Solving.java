package breadth.cli.shell;

import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.function.Supplier;

/** Turns every way that a puzzle's solver can give up into an outcome. */
public final class Solving {
  private Solving() {}

  public static <T> Outcome<T> orStopped(Supplier<Outcome<T>> solve) {
    try {
      return solve.get();
    } catch (StoppedException e) {
      // It came from one part of the solver, whose bound may not be about the whole answer.
      return new Outcome.Stopped<>(e.limit(), 0);
    } catch (OutOfMemoryError e) {
      return new Outcome.Stopped<>(Limit.MEMORY, 0);
    }
  }
}
