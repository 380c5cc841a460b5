package breadth.toolkit.external;

import breadth.toolkit.load.PuzzleFile;
import breadth.toolkit.rules.Problem;
import java.io.Serializable;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that another machine needs to make the same {@link PackedRules}, which it turns back into.
 */
final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private record Opened(UUID id, PackedRules<?> rules) {}

  /** Every task brings a copy, and to load the classes for each would keep the rules slow. */
  private static @Nullable Opened last;

  private final UUID id = UUID.randomUUID();
  private final byte[] classes;
  private final String board;
  private final int query;
  private final boolean goesPastWins;
  private final long[][] misfits;
  private final long checksum;

  Shipment(byte[] classes, Packing<?> packing) {
    this.classes = classes;
    board = packing.game.parsedInput().text();
    query = packing.game.query();
    goesPastWins = packing.goesPastWins;
    misfits = packing.misfits.toArray(long[][]::new);
    checksum = packing.checksum();
  }

  private Object readResolve() {
    synchronized (Shipment.class) {
      if (last != null && last.id().equals(id)) {
        return last.rules();
      }
      Problem problem = PuzzleFile.load(PuzzleFile.CLASSES_SUFFIX, classes);
      Packing<?> packing = Packing.of(problem.read(board).get(query), goesPastWins);
      for (long[] misfit : misfits) {
        packing = packing.widened(misfit);
      }
      if (packing.checksum() != checksum) {
        throw Packing.refusal("another machine got other moves, or the moves in another order");
      }
      PackedRules<?> rules = new PackedRules<>(packing, () -> this);
      // Rules that threads may not share are loaded again for each task.
      last = problem.trust().allowsThreads() ? new Opened(id, rules) : null;
      return rules;
    }
  }
}
