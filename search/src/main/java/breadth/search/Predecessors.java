package breadth.search;

import breadth.search.table.LongList;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** For each state in a finished search tree, the states that have a move to it. */
final class Predecessors {
  /** For each position, its newest link, counted from 1. */
  private final int[] newest;

  /** A link is the position that moves here, and below that the link before it. */
  private final LongList links = new LongList();

  Predecessors(Layers<?> layers, Positions positions) {
    newest = new int[(int) layers.tree.size()];
    LongMoves moves = LongMoves.inFull();
    for (int from = 0; from < newest.length; from++) {
      moves.list(layers.coding.space(), layers.tree.states.get(from));
      for (int i = 0; i < moves.size; i++) {
        int to = positions.of(moves.states[i]);
        if (to != Positions.ABSENT) {
          links.add((long) from << 32 | newest[to]);
          newest[to] = (int) links.size();
        }
      }
      layers.budget.checkClock();
      if (layers.budget.dueForMemoryCheck(1)) {
        layers.budget.checkMemory(layers.bytes() + links.bytes());
      }
      if (links.size() > Integer.MAX_VALUE) {
        throw layers.budget.stop(Limit.MEMORY);
      }
    }
  }

  int countReaching(IntPredicate isGoal) {
    int[] queue = new int[newest.length];
    BitSet reached = new BitSet();
    int tail = 0;
    for (int at = 0; at < newest.length; at++) {
      if (isGoal.test(at)) {
        reached.set(at);
        queue[tail++] = at;
      }
    }
    for (int head = 0; head < tail; head++) {
      for (int link = newest[queue[head]]; link != 0; link = (int) links.get(link - 1)) {
        int from = (int) (links.get(link - 1) >>> 32);
        if (!reached.get(from)) {
          reached.set(from);
          queue[tail++] = from;
        }
      }
    }
    return tail;
  }
}
