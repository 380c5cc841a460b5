package breadth.cli.solve;

import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.solve.Optimum;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;

/**
 * Shares {@code --memory-limit} among boards that are solved at once. A board that runs out is
 * tried again alone, so its answer does not depend on the others.
 */
final class SharedMemory {
  private final Limits whole;
  private final boolean isDivided;
  private final ReentrantReadWriteLock turns = new ReentrantReadWriteLock(/* fair= */ true);
  private final AtomicLong begun = new AtomicLong();

  /**
   * @param whole the limits for a board that is alone
   * @param isDivided whether a board's first try has less than that
   */
  SharedMemory(Limits whole, boolean isDivided) {
    this.whole = whole;
    this.isDivided = isDivided;
  }

  Outcome<? extends Optimum> search(
      Limits share, Function<Limits, Outcome<? extends Optimum>> search) {
    return search(share, search, Optional.empty());
  }

  /** Searches with a share, and runs any last resort in place of the second try. */
  Outcome<? extends Optimum> search(
      Limits share,
      Function<Limits, Outcome<? extends Optimum>> search,
      Optional<Function<Limits, Outcome<? extends Optimum>>> lastResort) {
    turns.readLock().lock();
    try {
      long place = begun.incrementAndGet();
      boolean beganAlone = turns.getReadLockCount() == 1;
      Outcome<? extends Optimum> outcome = search.apply(share);
      boolean hadAll = !isDivided && beganAlone && begun.get() == place;
      if (!ranOut(outcome) || (hadAll && lastResort.isEmpty())) {
        return outcome;
      }
    } finally {
      turns.readLock().unlock();
    }
    turns.writeLock().lock();
    try {
      return lastResort.orElse(search).apply(whole);
    } finally {
      turns.writeLock().unlock();
    }
  }

  static boolean ranOut(Outcome<?> outcome) {
    return outcome instanceof Outcome.Stopped<?> stop && stop.limit() == Limit.MEMORY;
  }
}
