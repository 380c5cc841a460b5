package breadth.sokoban.solver;

import java.util.Arrays;

/**
 * A search's tree, and its transposition table. A node is a position, its cost from the start, its
 * bound, and the push that led to it. Mirror images of a position count as that position.
 */
final class NodeTable {
  static final int NONE = -1;

  /** Where each field is in a node's words. The boxes and the region come last. */
  private static final int COST = 0;

  private static final int PARENT_AND_PUSH = 1;
  private static final int BOUND_AND_PLAYER = 2;
  private static final int POSITION = 3;

  /** Nodes are kept in pages, so that growing copies nothing large. */
  private static final int PAGE_BITS = 12;

  private static final int FIRST_NODES = 64;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final int[][] symmetries;
  private final boolean mergesRegions;
  private final int words;
  private final int length;
  private long[][] pages;
  private int size;

  /** Open addressing. A slot is 0, or a hash in its high half and a node plus one in its low. */
  private long[] slots = new long[2 * FIRST_NODES];

  /** What the last {@link #find} looked for, and where it stopped. */
  private int hash;

  private int slot;

  /** If regions are merged, squares between which the player can walk are all the same. */
  NodeTable(Floor floor, int[][] symmetries, boolean mergesRegions) {
    this.symmetries = symmetries;
    this.mergesRegions = mergesRegions;
    words = Bits.none(floor).length;
    length = POSITION + 2 * words;
    pages = new long[][] {new long[FIRST_NODES * length]};
  }

  /** The newest node with this position, or {@link #NONE}. The position's region is not read. */
  int find(MutablePosition position) {
    hash = hash(position);
    for (slot = home(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int node = (int) slots[slot] - 1;
      if ((int) (slots[slot] >>> 32) == hash && holds(node, position)) {
        return node;
      }
    }
    return NONE;
  }

  /** Adds the position that was last looked for, in place of any node that was found. */
  int add(MutablePosition position, long cost, int parent, int push) {
    int node = size++;
    makeRoom(node);
    long[] page = page(node);
    int at = start(node);
    page[at + COST] = cost;
    page[at + PARENT_AND_PUSH] = (long) parent << 32 | Integer.toUnsignedLong(push);
    page[at + BOUND_AND_PLAYER] = position.player;
    position.save(page, at + POSITION);
    slots[slot] = (long) hash << 32 | (node + 1);
    if (size > slots.length / 2) {
      rehash();
    }
    return node;
  }

  void load(int node, MutablePosition position) {
    position.load(page(node), start(node) + POSITION, player(node));
  }

  long cost(int node) {
    return field(node, COST);
  }

  int parent(int node) {
    return (int) (field(node, PARENT_AND_PUSH) >> 32);
  }

  int push(int node) {
    return (int) field(node, PARENT_AND_PUSH);
  }

  int bound(int node) {
    return (int) (field(node, BOUND_AND_PLAYER) >> 32);
  }

  void raiseBound(int node, int bound) {
    if (bound > bound(node)) {
      page(node)[start(node) + BOUND_AND_PLAYER] = (long) bound << 32 | player(node);
    }
  }

  /** The pushes that lead from a start to this node. */
  int[] pushesTo(int node) {
    int count = 0;
    for (int at = node; parent(at) != NONE; at = parent(at)) {
      count++;
    }
    int[] pushes = new int[count];
    for (int at = node; count > 0; at = parent(at)) {
      pushes[--count] = push(at);
    }
    return pushes;
  }

  /** Counts the next table of slots too, once it is nearly due. */
  long bytes() {
    return 8L * size * length + (size > slots.length / 16 * 7 ? 24L : 8L) * slots.length;
  }

  private int player(int node) {
    return (int) field(node, BOUND_AND_PLAYER);
  }

  private long field(int node, int field) {
    return page(node)[start(node) + field];
  }

  private long[] page(int node) {
    return pages[node >>> PAGE_BITS];
  }

  private int start(int node) {
    return (node & (1 << PAGE_BITS) - 1) * length;
  }

  private boolean holds(int node, MutablePosition position) {
    long[] page = page(node);
    int boxes = start(node) + POSITION;
    boolean same = hasPlayer(node, position.player);
    for (int word = 0; word < words && same; word++) {
      same = page[boxes + word] == position.boxBits[word];
    }
    for (int s = 0; s < symmetries.length && !same; s++) {
      same = hasPlayer(node, symmetries[s][position.player]);
      for (int i = 0; i < position.boxes.length && same; i++) {
        same = Bits.has(page, boxes, symmetries[s][position.boxes[i]]);
      }
    }
    return same;
  }

  private boolean hasPlayer(int node, int square) {
    return mergesRegions
        ? Bits.has(page(node), start(node) + POSITION + words, square)
        : player(node) == square;
  }

  /** A sum over the position's images, so that they all have the same. */
  private int hash(MutablePosition position) {
    long image = mergesRegions ? 0 : mix(~position.player);
    for (int box : position.boxes) {
      image += mix(box + 1);
    }
    long sum = mix(image);
    for (int[] symmetry : symmetries) {
      image = mergesRegions ? 0 : mix(~symmetry[position.player]);
      for (int box : position.boxes) {
        image += mix(symmetry[box] + 1);
      }
      sum += mix(image);
    }
    return (int) (sum >>> 32);
  }

  private static long mix(long value) {
    long spread = value * GOLDEN_RATIO;
    return (spread ^ spread >>> 29) * GOLDEN_RATIO;
  }

  /** By the hash's high bits, so that rehashing writes in order. */
  private int home(int of) {
    return of >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private void makeRoom(int node) {
    if (node >>> PAGE_BITS == pages.length) {
      pages = Arrays.copyOf(pages, pages.length + 1);
      pages[pages.length - 1] = new long[length << PAGE_BITS];
    } else if (start(node) == page(node).length) {
      pages[0] = Arrays.copyOf(pages[0], 2 * pages[0].length);
    }
  }

  private void rehash() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int at = home((int) (entry >>> 32));
        while (slots[at] != 0) {
          at = (at + 1) & (slots.length - 1);
        }
        slots[at] = entry;
      }
    }
  }
}
