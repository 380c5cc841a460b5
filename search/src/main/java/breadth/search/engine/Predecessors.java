package breadth.search.engine;

import breadth.search.table.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Moves between the positions of a finished search tree, turned round: as a space, it lists the
 * moves <em>into</em> a position. It keeps 8 bytes a move, or 16 with costs.
 */
public final class Predecessors implements CodedSpace {
  private final Layers<?> layers;
  private final boolean keepsCosts;

  /** For each position, its newest link, counted from 1. */
  private final int[] newest;

  /** A link is the position that moves here, and below that the link before it. */
  private final LongList links = new LongList();

  private final LongList costs = new LongList();

  Predecessors(Layers<?> layers, boolean keepsCosts) {
    this.layers = layers;
    this.keepsCosts = keepsCosts;
    newest = new int[(int) layers.tree.size()];
  }

  /** Searches back from the goals of a finished search. The new search's states are positions. */
  public static <S> Layers<Long> searchFromGoals(
      Layers<S> layers, Positions positions, Predicate<? super S> isGoal) {
    Predecessors predecessors = new Predecessors(layers, layers.settings.costs != CostRange.UNIT);
    List<Long> goals = new ArrayList<>();
    TreeMoves batch =
        new TreeMoves(layers, positions) {
          @Override
          void accept(int from, int move, int to) {
            predecessors.add(from, to, moves.cost(move), moves.secondCost(move));
          }
        };
    for (int from = 0; from < layers.tree.size(); from++) {
      if (isGoal.test(layers.stateAt(from))) {
        layers.budget.checkClock();
        goals.add((long) from);
      } else {
        batch.add(from);
      }
    }
    batch.flush();
    return predecessors.searchFrom(goals);
  }

  void add(int from, int to, int cost, int secondCost) {
    if (links.size() == Integer.MAX_VALUE) {
      throw layers.budget.outOfMemory();
    }
    links.add((long) from << 32 | newest[to]);
    newest[to] = (int) links.size();
    if (keepsCosts) {
      costs.add((long) cost << 32 | secondCost);
    }
    if (layers.budget.dueForMemoryCheck(1)) {
      layers.budget.checkMemory(
          layers.bytes() + 4L * newest.length + links.bytes() + costs.bytes());
    }
  }

  @Override
  public void moves(long position, MoveBuffer moves) {
    for (int link = newest[(int) position]; link != 0; link = (int) links.get(link - 1)) {
      long from = links.get(link - 1) >>> 32;
      if (keepsCosts) {
        moves.add(0, null, from, (int) (costs.get(link - 1) >>> 32), (int) costs.get(link - 1));
      } else {
        moves.add(from);
      }
    }
  }

  /** Follows a whole batch's links a step at a time first, so that their cache misses overlap. */
  @Override
  public void moves(long[] positions, int from, int to, MoveBuffer moves) {
    int[] ahead = new int[to - from];
    for (int i = from; i < to; i++) {
      ahead[i - from] = newest[(int) positions[i]];
    }
    for (int left = ahead.length; left > 0; ) {
      int kept = 0;
      for (int i = 0; i < left; i++) {
        ahead[kept] = (int) links.get(Math.max(0, ahead[i] - 1));
        kept += Integer.signum(ahead[kept]);
      }
      left = kept;
    }
    CodedSpace.super.moves(positions, from, to, moves);
  }

  /** Searches back from some positions to the end. The states of that search are positions. */
  Layers<Long> searchFrom(Iterable<Long> positions) {
    Settings<Long> settings = new Settings<>(new LongCoding(this, newest.length, null));
    settings.starts = positions;
    settings.costs = keepsCosts ? layers.settings.costs : CostRange.UNIT;
    return Layers.withRoutes(settings, layers.budget.forFollowUp()).finish();
  }
}
