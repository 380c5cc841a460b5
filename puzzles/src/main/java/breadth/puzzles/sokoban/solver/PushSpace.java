package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Moves;
import breadth.search.Space;

/**
 * Sokoban for the engine. A move is a walk and a push, and pushes that lose the level are left out.
 *
 * <p>A push is charged its cost plus its change to the lower bound, which makes the search A*. The
 * bound is worked out here and not in a guide, since it comes cheaply from the parent's. The space
 * keeps scratch arrays, so it serves one search on one thread.
 */
final class PushSpace implements Space<long[]> {
  /** Takes one push. The key is good only during the call. */
  interface Pushes {
    void add(int box, int direction, long[] key, int walk, int boundChange);
  }

  final Keys keys;
  private final Floor floor;
  private final LoneBox lone;
  private final Bound bound;
  private final Measure measure;
  private final Corrals corrals;
  private final Reach reach;
  private final Reach reachAfter;
  private final byte[] blocked;
  private final int[] boxes;

  PushSpace(Floor floor, LoneBox lone, Bound bound, int boxCount, Measure measure) {
    this.floor = floor;
    this.lone = lone;
    this.bound = bound;
    this.measure = measure;
    keys = new Keys(floor);
    corrals = new Corrals(floor, lone, boxCount);
    reach = new Reach(floor);
    reachAfter = new Reach(floor);
    blocked = floor.emptyOfBoxes();
    boxes = new int[boxCount];
  }

  @Override
  public void moves(long[] key, Moves<long[]> moves) {
    keys.boxes(key, boxes);
    list(
        boxes,
        keys.player(key),
        true,
        (box, direction, next, walk, boundChange) -> {
          int pushes = 1 + boundChange;
          switch (measure) {
            case PUSHES_MOVES -> moves.add(direction, next, pushes, walk);
            case PUSHES -> moves.add(direction, next, pushes);
            case MOVES ->
                moves.add(direction, next, walk + pushes, bound.countsMoves() ? 1 : pushes);
          }
        });
  }

  boolean isSolved(long[] key) {
    keys.boxes(key, boxes);
    return floor.areGoals(boxes);
  }

  /** Boxes are in rising order, here and below. */
  long[] key(int[] sorted, int player) {
    Floor.mark(sorted, blocked, 1);
    keys.begin(sorted);
    long[] key = keyAfter(player, player).clone();
    Floor.mark(sorted, blocked, 0);
    return key;
  }

  int bound(int[] sorted, int player) {
    Floor.mark(sorted, blocked, 1);
    int left = bound.of(sorted, player, blocked);
    Floor.mark(sorted, blocked, 0);
    return left;
  }

  /** Lists every push that does not lose the level. */
  void list(int[] sorted, int player, Pushes pushes) {
    list(sorted, player, false, pushes);
  }

  private void list(int[] sorted, int player, boolean usesCorrals, Pushes pushes) {
    Floor.mark(sorted, blocked, 1);
    int left = bound.of(sorted, player, blocked);
    reach.from(player, blocked);
    keys.begin(sorted);
    int openings =
        usesCorrals && !bound.isExact() ? corrals.find(sorted, reach, blocked) : Corrals.NONE;
    if (openings != Corrals.NONE && measure == Measure.PUSHES) {
      for (int i = 0; i < openings; i++) {
        push(corrals.box(i), corrals.direction(i), left, pushes);
      }
    } else if (openings == Corrals.NONE || canOpen(openings)) {
      for (int box : sorted) {
        for (int direction = 0; direction < Steps.COUNT; direction++) {
          int to = floor.next(box, direction);
          if (reach.has(floor.behind(box, direction)) && blocked[to] == 0 && lone.isAlive(to)) {
            push(box, direction, left, pushes);
          }
        }
      }
    }
    Floor.mark(sorted, blocked, 0);
  }

  /** A corral that no push opens without losing is a deadlock, whatever the measure. */
  private boolean canOpen(int openings) {
    boolean opens = false;
    for (int i = 0; i < openings && !opens; i++) {
      int box = corrals.box(i);
      int to = floor.next(box, corrals.direction(i));
      move(box, to);
      opens = bound.afterPush(box, to, blocked) != Bound.LOST;
      move(to, box);
    }
    return opens;
  }

  private void push(int box, int direction, int leftBefore, Pushes pushes) {
    int to = floor.next(box, direction);
    move(box, to);
    int left = bound.afterPush(box, to, blocked);
    if (left != Bound.LOST) {
      int walk = reach.steps(floor.behind(box, direction));
      pushes.add(box, direction, keyAfter(box, to), walk, left - leftBefore);
    }
    move(to, box);
  }

  private void move(int box, int to) {
    blocked[box] = 0;
    blocked[to] = 1;
  }

  /**
   * The player is where the box was. Only when walks are free is that as good as anywhere in reach.
   */
  private long[] keyAfter(int from, int to) {
    if (measure != Measure.PUSHES) {
      return keys.after(from, to, null);
    }
    if (from == to || reach.has(to)) {
      reachAfter.from(from, blocked);
      return keys.after(from, to, reachAfter);
    }
    // The box lands out of the player's reach, so that can only have grown.
    int before = reach.size();
    reach.extend(from, blocked);
    long[] key = keys.after(from, to, reach);
    reach.shrinkTo(before);
    return key;
  }
}
