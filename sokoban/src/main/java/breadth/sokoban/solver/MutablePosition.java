package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/** Where the boxes and the player are, and where the player can walk. It is changed in place. */
final class MutablePosition {
  private static final int[] CLOCKWISE = {Steps.UP, Steps.RIGHT, Steps.DOWN, Steps.LEFT};

  /** In no order. A box keeps its place here when it moves. */
  final int[] boxes;

  final long[] boxBits;

  /** The squares in the player's reach. */
  final long[] region;

  /** 1 at the boxes and the wall. */
  final byte[] blocked;

  int player;

  private final Floor floor;
  private final int[] indexOfBox;
  private final int[] queue;
  private final long[] flooded;

  MutablePosition(Floor floor, int[] boxes, int player) {
    this.floor = floor;
    this.boxes = boxes.clone();
    boxBits = Bits.none(floor);
    region = Bits.none(floor);
    flooded = Bits.none(floor);
    blocked = floor.emptyOfBoxes();
    indexOfBox = new int[floor.size];
    queue = new int[floor.size + 1];
    for (int i = 0; i < boxes.length; i++) {
      putBox(i, boxes[i]);
    }
    putPlayer(player);
  }

  boolean isFree(int square) {
    return blocked[square] == 0;
  }

  boolean hasBox(int square) {
    return Bits.has(boxBits, square);
  }

  boolean reaches(int square) {
    return Bits.has(region, square);
  }

  /** Where in {@link #boxes} the box on this square is. */
  int indexOf(int box) {
    return indexOfBox[box];
  }

  void putPlayer(int square) {
    player = square;
    Arrays.fill(region, 0);
    flood(square, region);
  }

  /** Leaves the region as it was, since a position that has been seen before will not need it. */
  void moveBox(int from, int to, int playerAfter) {
    blocked[from] = 0;
    Bits.remove(boxBits, from);
    putBox(indexOfBox[from], to);
    player = playerAfter;
  }

  /** Unless the box may have cut the region in two, only what it has uncovered is flooded. */
  void updateRegion(int from, int to) {
    if (reaches(to) && !canWalkRound(to)) {
      putPlayer(player);
    } else {
      Bits.remove(region, to);
      flood(from, region);
    }
  }

  /** How many separate areas the boxes cut the floor into. */
  int countRegions() {
    int regions = 1;
    for (int word = 0; word < flooded.length; word++) {
      flooded[word] = region[word] | boxBits[word];
    }
    for (int word = 0; word < flooded.length; word++) {
      for (int square = firstDry(word); square >= 0; square = firstDry(word)) {
        flood(square, flooded);
        regions++;
      }
    }
    return regions;
  }

  private int firstDry(int word) {
    int square = Long.SIZE * word + Long.numberOfTrailingZeros(~flooded[word]);
    return flooded[word] != -1 && square < floor.size ? square : -1;
  }

  /** Writes the boxes and then the region. */
  void save(long[] store, int at) {
    for (int word = 0; word < region.length; word++) {
      store[at + word] = boxBits[word];
      store[at + region.length + word] = region[word];
    }
  }

  void load(long[] store, int at, int savedPlayer) {
    for (int box : boxes) {
      blocked[box] = 0;
    }
    int count = 0;
    for (int word = 0; word < region.length; word++) {
      region[word] = store[at + region.length + word];
      boxBits[word] = 0;
      for (long bits = store[at + word]; bits != 0; bits &= bits - 1) {
        putBox(count++, Long.SIZE * word + Long.numberOfTrailingZeros(bits));
      }
    }
    player = savedPlayer;
  }

  private void putBox(int index, int square) {
    boxes[index] = square;
    indexOfBox[square] = index;
    blocked[square] = 1;
    Bits.add(boxBits, square);
  }

  /** Whether the free squares beside a box are joined by way of its corners. */
  private boolean canWalkRound(int box) {
    int arcs = 0;
    for (int i = 0; i < Steps.COUNT; i++) {
      int side = floor.next(box, CLOCKWISE[i]);
      int turn = CLOCKWISE[(i + 1) % Steps.COUNT];
      int gap = blocked[floor.next(side, turn)] | blocked[floor.next(box, turn)];
      arcs += gap & ~blocked[side];
    }
    return arcs <= 1;
  }

  /** It runs for nearly every position, so it reuses one queue and is no library search. */
  private void flood(int start, long[] bits) {
    Bits.add(bits, start);
    queue[0] = start;
    for (int head = 0, tail = 1; head < tail; head++) {
      int square = queue[head];
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        // No branch here, since it could not be predicted.
        int next = floor.next(square, direction);
        long isNew = ~(bits[next >>> 6] >>> next | blocked[next]) & 1;
        bits[next >>> 6] |= isNew << next;
        queue[tail] = next;
        tail += (int) isNew;
      }
    }
  }
}
