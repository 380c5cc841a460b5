package breadth.toolkit.external;

import breadth.disk.block.KeyTest;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Moves;
import breadth.search.Search;
import breadth.search.Space;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;

/** A board's rules as a space of keys. To go to a cluster, it is replaced by a {@link Shipment}. */
final class PackedRules<S> implements LongSpace, Space<long[]>, Serializable {
  private static final long serialVersionUID = 1;

  /** A move led to a state that the packing has no key for, so the search cannot go on. */
  static final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The key of the state before the move. */
    final long[] from;

    Misfit(long... from) {
      super("a state needs a wider key, so the search will begin again");
      this.from = from;
    }
  }

  final transient Packing<S> packing;
  private final transient Supplier<Shipment> shipment;

  PackedRules(Packing<S> packing, Supplier<Shipment> shipment) {
    this.packing = packing;
    this.shipment = shipment;
  }

  Search<?> search() {
    List<S> starts = packing.game.starts();
    return packing.words() == 1
        ? Search.ofIndices(packing.limit(), this)
            .fromAll(starts.stream().map(packing::packOneWord).toList())
        : Search.ofKeys(packing.words(), this).fromAll(starts.stream().map(packing::pack).toList());
  }

  @Override
  public void moves(long from, LongMoves moves) {
    boolean[] allFit = {true};
    packing.moves(
        packing.unpackOneWord(from),
        next -> {
          long key = packing.packOneWord(next);
          allFit[0] &= key >= 0;
          moves.add(key);
        });
    if (!allFit[0]) {
      throw new Misfit(from);
    }
  }

  @Override
  public void moves(long[] from, Moves<long[]> moves) {
    boolean[] allFit = {true};
    packing.moves(
        packing.unpack(from, 0),
        next -> {
          long[] key = packing.pack(next);
          allFit[0] &= key[0] >= 0;
          moves.add(key);
        });
    if (!allFit[0]) {
      throw new Misfit(from);
    }
  }

  KeyTest isGoal() {
    return () -> (keys, at) -> packing.game.isGoal(packing.unpack(keys, at));
  }

  /** A test that no key passes, and that refuses any move which does not cost 1. */
  KeyTest checkOfCosts() {
    return () ->
        (keys, at) -> {
          packing.moves(packing.unpack(keys, at), next -> {});
          return false;
        };
  }

  private Object writeReplace() {
    return shipment.get();
  }
}
