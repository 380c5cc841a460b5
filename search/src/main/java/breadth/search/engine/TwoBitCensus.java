package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.TwoBitTable;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** A census of an indexed space with no queue: the table itself says which states are next. */
final class TwoBitCensus<S> {
  /** A layer in fewer blocks than this is done before threads could be woken. */
  private static final int LEAST_BLOCKS_FOR_THREADS = 16;

  /** Moves are looked up this many at a time, so that their cache misses overlap. */
  private static final int BATCH = 512;

  private final Settings<S> settings;
  private final LongCoding indices;
  private final Budget budget;
  private final TwoBitTable table;

  /** The layer that was expanded last, as the blocks that hold it and, if kept, its bits. */
  private int[] blocks = {};

  private final long @Nullable [] lastLayer;

  /** False at the last layer that was asked for. */
  private boolean expands;

  TwoBitCensus(Settings<S> settings, Budget budget, boolean keepsLastLayer) {
    this.settings = settings;
    this.budget = budget;
    indices = (LongCoding) settings.coding;
    indices.requireFitsMemory();
    budget.reserve(indices.size * (keepsLastLayer ? 3 : 2) / 8);
    table = new TwoBitTable(indices.size, settings.threads > 1);
    lastLayer = keepsLastLayer ? new long[(int) ((indices.size + 63) >>> 6)] : null;
  }

  static boolean suits(Settings<?> settings) {
    return settings.isPlain()
        && settings.key == null
        && settings.coding instanceof LongCoding indices
        && indices.size != LongCoding.UNBOUNDED;
  }

  void count() {
    long size = 0;
    for (S start : settings.starts()) {
      size += reach(settings.coding.code(start));
    }
    try (Workers workers = new Workers(settings.threads, budget)) {
      for (long depth = 0, total = size; size > 0; depth++, total += size) {
        budget.beginLayer(depth);
        budget.checkStates(total);
        settings.report(depth, size, total);
        // Past the limit on cost, the next layer is found only to learn whether there is one.
        if (budget.allowsCost(depth + 1)) {
          budget.beginLayer(depth + 1);
        }
        expands = depth < settings.within;
        size = expandLayer(workers);
      }
    }
  }

  List<S> lastLayer() {
    count();
    LongList states = new LongList();
    for (int block : blocks) {
      for (int word = table.firstWord(block); word < table.firstWord(block + 1); word++) {
        for (long rest = Objects.requireNonNull(lastLayer)[word]; rest != 0; rest &= rest - 1) {
          states.add(64L * word + Long.numberOfTrailingZeros(rest));
        }
      }
    }
    return settings.coding.states(states.toArray());
  }

  private long expandLayer(Workers workers) {
    blocks = table.beginLayer();
    AtomicInteger taken = new AtomicInteger();
    if (blocks.length < LEAST_BLOCKS_FOR_THREADS) {
      return expandBlocks(taken);
    }
    LongAdder reached = new LongAdder();
    workers.run(worker -> reached.add(expandBlocks(taken)));
    return reached.sum();
  }

  private long expandBlocks(AtomicInteger taken) {
    MoveBuffer moves = MoveBuffer.ofStates();
    long reached = 0;
    for (int k = taken.getAndIncrement(); k < blocks.length; k = taken.getAndIncrement()) {
      reached += expandBlock(blocks[k], moves);
    }
    return reached + admit(moves);
  }

  private int expandBlock(int block, MoveBuffer moves) {
    int reached = 0;
    for (int word = table.firstWord(block), end = table.firstWord(block + 1); word < end; word++) {
      long current = table.takeCurrent(word);
      if (lastLayer != null) {
        lastLayer[word] = current;
      }
      if (current != 0 && expands) {
        budget.checkClock();
        expandWord(word, current, moves);
        reached += moves.size < BATCH ? 0 : admit(moves);
      }
    }
    return reached;
  }

  private void expandWord(int word, long current, MoveBuffer moves) {
    CodedSpace space = indices.space();
    for (long rest = current; rest != 0; rest &= rest - 1) {
      space.moves(64L * word + Long.numberOfTrailingZeros(rest), moves);
    }
  }

  /** Empties the buffer into the next layer, and returns how many states were new. */
  private int admit(MoveBuffer moves) {
    int reached = 0;
    for (int i = 0, unvisited = table.keepUnvisited(moves.states, moves.size); i < unvisited; i++) {
      reached += reach(moves.states[i]);
    }
    moves.size = 0;
    return reached;
  }

  private int reach(long state) {
    return indices.isOpen(state) ? table.markNext(state) : 0;
  }
}
