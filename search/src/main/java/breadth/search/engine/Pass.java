package breadth.search.engine;

import breadth.search.table.LongList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the threads share in one pass of {@link IterativeDeepening}. Every thread walks the top of
 * the tree, and numbers its states in the same order. Each of those states is a <em>task</em> for
 * one thread, together with all that is below it if it is at the shared depth. The lowest task with
 * a goal wins, and only the tasks up to it are counted, so the result is that of one thread.
 */
final class Pass<S> {
  final Total threshold;
  final int sharedDepth;
  final long mostStates;

  /** No later task matters. */
  volatile long lastTask = Long.MAX_VALUE;

  @Nullable List<S> route;
  @Nullable IllegalArgumentException overestimate;

  /** The least total that was cut off. */
  Total next = Total.NONE;

  /** Each finished task's number, followed by how many states it visited. */
  private final LongList finished = new LongList();

  private long finishedStates;
  private long tasks;
  private long[] statesByDepth = {};

  Pass(Total threshold, int sharedDepth, long mostStates) {
    this.threshold = threshold;
    this.sharedDepth = sharedDepth;
    this.mostStates = mostStates;
  }

  synchronized long takeTask() {
    if (finishedStates > mostStates) {
      lastTask = Math.min(lastTask, tasks - 1);
    }
    return tasks++;
  }

  synchronized void finish(long task, long states) {
    finished.add(task);
    finished.add(states);
    finishedStates += states;
  }

  /** Ends the pass at this task, with a goal or at a limit, unless an earlier task has ended it. */
  synchronized void endAt(
      long task, @Nullable List<S> route, @Nullable IllegalArgumentException overestimate) {
    if (task <= lastTask) {
      lastTask = task;
      this.route = route;
      this.overestimate = overestimate;
    }
  }

  /** Adds what one thread has learned for the next pass. */
  synchronized void include(Total cutOff, long[] byDepth) {
    next = next.isAbove(cutOff.cost(), cutOff.second()) ? cutOff : next;
    statesByDepth = Arrays.copyOf(statesByDepth, Math.max(statesByDepth.length, byDepth.length));
    for (int depth = 0; depth < byDepth.length; depth++) {
      statesByDepth[depth] += byDepth[depth];
    }
  }

  long visited() {
    long states = 0;
    for (long at = 0; at < finished.size(); at += 2) {
      states += finished.get(at) <= lastTask ? finished.get(at + 1) : 0;
    }
    return states;
  }

  /** The least depth down to which the pass visited so many states. */
  int depthHolding(long states) {
    int depth = 0;
    for (long sum = statesByDepth[0]; sum < states; sum += statesByDepth[depth]) {
      depth++;
    }
    return depth;
  }
}
