package breadth.search;

import breadth.search.table.TwoBitTable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/** A census of an indexed space with no queue: the table itself says which states are next. */
final class TwoBitCensus<S> {
  /** A layer in fewer blocks than this is done before threads could be woken. */
  private static final int LEAST_BLOCKS_FOR_THREADS = 16;

  private final Settings<S> settings;
  private final LongCoding indices;
  private final Budget budget;
  private final TwoBitTable table;

  TwoBitCensus(Settings<S> settings, LongCoding indices, Budget budget) {
    this.settings = settings;
    this.indices = indices;
    this.budget = budget;
    budget.reserve(indices.size / 4);
    table = new TwoBitTable(indices.size);
  }

  List<Layer> count() {
    List<Layer> census = new ArrayList<>();
    long size = 0;
    for (S start : settings.starts()) {
      size += reach(settings.coding.code(start));
    }
    try (Workers workers = new Workers(settings.threads)) {
      for (long total = size; size > 0; total += size) {
        budget.checkStates(total);
        settings.report(census.size(), size, total);
        census.add(new Layer(census.size(), size, total));
        budget.beginLayer(census.size());
        size = expandLayer(workers);
      }
    }
    return List.copyOf(census);
  }

  private long expandLayer(Workers workers) {
    int[] blocks = table.beginLayer();
    AtomicInteger taken = new AtomicInteger();
    if (blocks.length < LEAST_BLOCKS_FOR_THREADS) {
      return expandBlocks(blocks, taken);
    }
    LongAdder reached = new LongAdder();
    workers.run(worker -> reached.add(expandBlocks(blocks, taken)));
    return reached.sum();
  }

  private long expandBlocks(int[] blocks, AtomicInteger taken) {
    LongMoves moves = LongMoves.forExpander(false, null, null);
    long reached = 0;
    for (int k = taken.getAndIncrement(); k < blocks.length; k = taken.getAndIncrement()) {
      for (int word = table.firstWord(blocks[k]); word < table.firstWord(blocks[k] + 1); word++) {
        long current = table.takeCurrent(word);
        if (current != 0) {
          reached += expandWord(word, current, moves);
        }
      }
    }
    return reached;
  }

  private int expandWord(int word, long current, LongMoves moves) {
    budget.checkClock();
    moves.size = 0;
    for (long rest = current; rest != 0; rest &= rest - 1) {
      indices.space().moves(64L * word + Long.numberOfTrailingZeros(rest), moves);
    }
    int reached = 0;
    for (int i = 0, unseen = table.keepUnseen(moves.states, moves.size); i < unseen; i++) {
      reached += reach(moves.states[i]);
    }
    return reached;
  }

  private int reach(long state) {
    return indices.isOpen(state) && table.markNext(state) ? 1 : 0;
  }
}
