package breadth.disk.step;

import breadth.disk.block.KeyArrays;
import breadth.disk.block.KeyTest;
import breadth.search.PackedSpace;
import breadth.search.SuccessorBuffer;
import java.util.Arrays;

/** Asks the rules for one particular move. */
public final class MoveFinder {
  private final PackedSpace<?> space;
  private final int words;
  private final SuccessorBuffer moves;

  public MoveFinder(PackedSpace<?> space) {
    this.space = space;
    words = space.words();
    moves = space.newBuffer();
  }

  private boolean hasMove(long[] from, int fromAt, long[] to, int toAt) {
    int size = moves.expand(from, fromAt, fromAt + words);
    for (int at = 0; at < size; at += words) {
      if (KeyArrays.equal(moves.array(), at, to, toAt, words)) {
        return true;
      }
    }
    return false;
  }

  /** A test for the states that have a move to any of these keys, which are in ascending order. */
  public static KeyTest leadsToAny(long[] targets, PackedSpace<?> space) {
    return () -> {
      SuccessorBuffer moves = space.newBuffer();
      int words = space.words();
      return (keys, from) -> {
        int size = moves.expand(keys, from, from + words);
        for (int at = 0; at < size; at += words) {
          if (KeyArrays.contains(targets, moves.array(), at, words)) {
            return true;
          }
        }
        return false;
      };
    };
  }

  /** A test for the states that have a move which cannot be undone. */
  public static KeyTest hasOneWayMove(PackedSpace<?> space) {
    return () -> {
      SuccessorBuffer moves = space.newBuffer();
      MoveFinder back = new MoveFinder(space);
      return (keys, from) -> {
        int size = moves.expand(keys, from, from + back.words);
        for (int at = 0; at < size; at += back.words) {
          if (!back.hasMove(moves.array(), at, keys, from)) {
            return true;
          }
        }
        return false;
      };
    };
  }

  void requireReverse(long[] from, int fromAt, long[] to, int toAt) {
    if (!hasMove(to, toAt, from, fromAt)) {
      throw oneWay("the move from " + describe(from, fromAt) + " to " + describe(to, toAt));
    }
  }

  public static IllegalStateException oneWay(String move) {
    return new IllegalStateException(
        move
            + " has no reverse: keepingLastLayers needs moves that can all be undone. Leave it"
            + " out, and name a new folder");
  }

  private String describe(long[] keys, int at) {
    Object state = space.unpack(keys, at);
    return state instanceof long[] key ? Arrays.toString(key) : state.toString();
  }
}
