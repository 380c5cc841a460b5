package breadth.search;

import breadth.search.engine.Layers;
import breadth.search.engine.LongCoding;
import breadth.search.engine.MoveBuffer;
import breadth.search.engine.Settings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A distance table of indices, at one byte for each. It holds costs up to 254. Any number of
 * threads may read it at once, and the module {@code breadth-disk} saves it as a file.
 *
 * <pre>{@code
 * Search<Long> clock = Search.ofIndices(12, (hour, moves) -> moves.add((hour + 5) % 12));
 * IndexTable table = IndexTable.of(clock.from(0L)).orElseThrow();
 * long steps = table.to(3L).orElseThrow();
 * }</pre>
 */
public final class IndexTable extends DistanceTable<Long> {
  private static final int PAGE_BITS = 30;

  /** The size of each of the {@link #pages} but the last. */
  public static final int PAGE_BYTES = 1 << PAGE_BITS;

  private static final int MOST_COST = 254;

  /** For each index, its cost plus 1, or 0 if it is unreachable. */
  private final ByteBuffer[] pages;

  private final ByteBuffer firstPage;
  private final long size;
  private final int absent;

  private IndexTable(Settings<Long> settings, List<ByteBuffer> pages) {
    super(settings);
    this.pages = pages.toArray(ByteBuffer[]::new);
    size = pages.stream().mapToLong(ByteBuffer::capacity).sum();
    firstPage = pages.isEmpty() ? ByteBuffer.allocate(0) : pages.get(0);
    absent = boundOfAbsent();
  }

  /**
   * {@return the table of a search; never {@link Outcome.Unreachable}} While it is built, it also
   * needs the memory of {@link Search#leanFrontier}.
   *
   * @param search a search of {@linkplain Search#ofIndices indices}, with any costs
   * @throws IllegalArgumentException if a state costs more than 254
   */
  public static Outcome<IndexTable> of(Search<Long> search) {
    LimitsBudget budget = new LimitsBudget(search.limits);
    try {
      return new Outcome.Found<>(build(search.settings.unguided().withListedStarts(), budget));
    } catch (StoppedException | OutOfMemoryError e) {
      return budget.outcomeOf(e);
    }
  }

  private static IndexTable build(Settings<Long> settings, LimitsBudget budget) {
    long size = sizeOf(settings);
    budget.reserve(size);
    Layers<Long> layers = Layers.withoutRoutes(settings, budget);
    List<ByteBuffer> pages = new ArrayList<>();
    for (long at = 0; at < size; at += PAGE_BYTES) {
      pages.add(ByteBuffer.allocate((int) Math.min(PAGE_BYTES, size - at)));
    }
    IndexTable table = new IndexTable(settings, pages);
    while (layers.advance()) {
      if (layers.cost > MOST_COST) {
        throw new IllegalArgumentException(
            "an IndexTable holds costs up to 254: use within(254), or Search.distances");
      }
      byte entry = (byte) (layers.cost + 1);
      for (long at = layers.layerStart; at < layers.tree.size(); at++) {
        long index = layers.tree.states.get(at);
        table.pages[(int) (index >>> PAGE_BITS)].put((int) index & (PAGE_BYTES - 1), entry);
      }
    }
    return table;
  }

  private static long sizeOf(Settings<Long> settings) {
    settings.requireNoKey("a table of distances");
    if (settings.coding instanceof LongCoding indices && indices.size != LongCoding.UNBOUNDED) {
      return indices.size;
    }
    throw new IllegalArgumentException(
        "an IndexTable needs Search.ofIndices: for other states, use Search.distances");
  }

  @Override
  public OptionalLong to(Long state) {
    int entry = state >= 0 && state < size ? entry(state) : 0;
    return entry == 0 ? OptionalLong.empty() : OptionalLong.of(entry - 1);
  }

  int lowerBound(long index) {
    // This is the innermost step of a guided search, and most tables are one page.
    int entry =
        index >>> PAGE_BITS == 0
            ? firstPage.get((int) index) & 0xFF
            : entry(Objects.checkIndex(index, size));
    return entry == 0 ? absent : entry - 1;
  }

  private int entry(long index) {
    return pages[(int) (index >>> PAGE_BITS)].get((int) index & (PAGE_BYTES - 1)) & 0xFF;
  }

  @Override
  public List<Layer> layers() {
    long[] counts = new long[MOST_COST + 2];
    for (long index = 0; index < size; index++) {
      counts[entry(index)]++;
    }
    List<Layer> layers = new ArrayList<>();
    long total = 0;
    for (int cost = 0; cost <= MOST_COST; cost++) {
      total += counts[cost + 1];
      if (counts[cost + 1] > 0) {
        layers.add(new Layer(cost, counts[cost + 1], total));
      }
    }
    return List.copyOf(layers);
  }

  @Override
  public Stream<Long> layer(long cost) {
    return LongStream.range(0, cost < 0 ? 0 : size).filter(at -> entry(at) - 1 == cost).boxed();
  }

  /**
   * {@return a table over stored bytes, unchecked} It is for Breadth's own modules, and may change.
   *
   * @param search the rules and the starts
   * @param pages as {@link #pages} gave them
   */
  public static IndexTable over(Search<Long> search, List<ByteBuffer> pages) {
    return new IndexTable(search.settings.withListedStarts(), pages);
  }

  /** {@return the table's bytes} It is for Breadth's own modules, and may change. */
  public List<ByteBuffer> pages() {
    return Arrays.stream(pages).map(ByteBuffer::asReadOnlyBuffer).toList();
  }

  /**
   * {@return a checksum of the search's size, starts and reach} It is for Breadth's own modules.
   * Files store it, so its value never changes.
   */
  public long searchChecksum() {
    LongStream.Builder starts = LongStream.builder();
    settings.starts().forEach(starts::add);
    long sum = starts.build().filter(settings.coding::isOpen).distinct().map(IndexTable::mix).sum();
    return mix(mix(mix(sizeOf(settings)) + settings.within) + sum);
  }

  /**
   * {@return a checksum of the moves from reachable states} It is for Breadth's own modules. Files
   * store it, so its value never changes.
   *
   * @param stride only the first reachable state in each run of so many indices is asked
   */
  public long movesChecksum(long stride) {
    MoveBuffer moves = MoveBuffer.withDetails();
    long sum = 0;
    for (long index = 0; index < size; index++) {
      if (entry(index) != 0) {
        moves.list(settings.coding.space(), index);
        for (int i = 0; i < moves.size; i++) {
          if (settings.coding.isOpen(moves.states[i])) {
            sum += mix(mix(mix(index) + moves.states[i]) + moves.cost(i));
          }
        }
        index += stride - 1 - index % stride;
      }
    }
    return sum;
  }

  private static long mix(long value) {
    long golden = 0x9E3779B97F4A7C15L;
    long mixed = (value ^ value >>> 32 ^ golden) * golden;
    return mixed ^ mixed >>> 29;
  }
}
