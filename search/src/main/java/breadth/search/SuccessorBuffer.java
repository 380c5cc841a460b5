package breadth.search;

import breadth.search.engine.CodedSpace;
import breadth.search.engine.LongCoding;
import breadth.search.engine.MoveBuffer;
import breadth.search.engine.ObjectSpace;
import breadth.search.engine.SearchTree;
import breadth.search.engine.StateBuffer;
import breadth.search.table.Encoder;
import breadth.search.table.KeyCodebook;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lists the successors of many packed states at once, with no boxing and no table, for a search of
 * one's own. Every move must cost 1. Each thread needs its own buffer.
 *
 * <pre>{@code
 * SuccessorBuffer buffer = SuccessorBuffer.ofLongs(rules);
 * int count = buffer.expand(layer, 0, layer.length);
 * long[] successors = Arrays.copyOf(buffer.array(), count);
 * }</pre>
 *
 * @see Search#successors
 */
public final class SuccessorBuffer {
  private final int words;
  private final Lister lister;
  private final StateBuffer found;

  /** For indices, which must be in range and may be blocked. */
  private final @Nullable LongCoding indices;

  /** Appends the successors of the state that starts at this offset. */
  private interface Lister {
    void list(long[] states, int offset);
  }

  private SuccessorBuffer(
      int words, StateBuffer found, @Nullable LongCoding indices, Lister lister) {
    this.words = words;
    this.found = found;
    this.indices = indices;
    this.lister = lister;
  }

  /**
   * {@return a buffer for longs or indices}
   *
   * @param space the rules
   */
  public static SuccessorBuffer ofLongs(LongSpace space) {
    return ofLongs(new LongMoves.Adapter(space), null);
  }

  static SuccessorBuffer ofLongs(CodedSpace space, @Nullable LongCoding indices) {
    MoveBuffer moves = MoveBuffer.withParents();
    return new SuccessorBuffer(
        1, moves, indices, (states, at) -> moves.listMore(space, states[at], at));
  }

  /**
   * {@return a buffer for wide keys, which lie end to end in its arrays}
   *
   * @param words the length of every key
   * @param space the rules, as for {@link Search#ofKeys}
   */
  public static SuccessorBuffer ofKeys(int words, Space<long[]> space) {
    Search.checkWords(words);
    return ofKeyRules(words, new Moves.Adapter<>(space));
  }

  static SuccessorBuffer ofKeyRules(int words, ObjectSpace<long[]> space) {
    StateBuffer found = MoveBuffer.withParents();
    MoveBuffer costChecker = MoveBuffer.ofStates();
    Encoder<long[]> copier = key -> copy(key, words, found);
    return new SuccessorBuffer(
        words,
        found,
        null,
        (states, at) -> {
          int first = found.size;
          costChecker.size = 0;
          space.moves(Arrays.copyOfRange(states, at, at + words), copier, costChecker);
          Arrays.fill(found.parents, first, found.size, at);
        });
  }

  private static long copy(long[] key, int words, StateBuffer found) {
    KeyCodebook.checkWidth(key, words);
    for (long word : key) {
      found.append(word, SearchTree.NO_PARENT);
    }
    return 0;
  }

  /**
   * Replaces the contents with the successors of some states, in order, duplicates included.
   *
   * @param states the states, in any array but this buffer's own
   * @param from the offset of the first state's first long
   * @param to the offset after the last state
   * @return how many longs of {@link #array} are now filled
   */
  public int expand(long[] states, int from, int to) {
    Objects.checkFromToIndex(from, to, states.length);
    if ((to - from) % words != 0) {
      throw new IllegalArgumentException(
          (to - from) + " longs are not a whole number of keys of " + words);
    }
    if (states == found.states) {
      throw new IllegalArgumentException("a buffer cannot expand its own array: copy it first");
    }
    found.size = 0;
    for (int at = from; at < to; at += words) {
      lister.list(states, at);
    }
    if (indices != null) {
      keepOpen(indices);
    }
    return found.size;
  }

  private void keepOpen(LongCoding indices) {
    long[] states = found.states;
    int[] parents = found.parents;
    int kept = 0;
    for (int i = 0, size = found.size; i < size; i++) {
      if (indices.isOpen(states[i])) {
        states[kept] = states[i];
        parents[kept++] = parents[i];
      }
    }
    found.size = kept;
  }

  /** {@return for each long of {@link #array}, the offset of the state that it came from} */
  public int[] parents() {
    return found.parents;
  }

  /** {@return the successors: not a copy, and the caller's to change until the next expansion} */
  public long[] array() {
    return found.states;
  }
}
