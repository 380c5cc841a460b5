package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.LongCoding;
import breadth.search.engine.NumberedCoding;
import breadth.search.engine.ObjectSpace;
import breadth.search.table.KeyCodebook;
import java.io.Serializable;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * The rules of a search of longs, indices or keys, with every state seen as a key of a fixed number
 * of longs. It can be serialized if the user's space can. It is for Breadth's own modules, and may
 * change.
 *
 * @param <S> the type of a state
 * @see PackedSearch
 */
@SuppressWarnings("serial") // Only a space that goes to a cluster need be serializable.
public abstract class PackedSpace<S> implements Serializable {
  private static final long serialVersionUID = 1;

  private PackedSpace() {}

  @SuppressWarnings("unchecked")
  static <S> PackedSpace<S> of(Coding<S> coding) {
    if (coding instanceof LongCoding longs) {
      return (PackedSpace<S>) new OfLongs(longs);
    }
    NumberedCoding<long[]> keys = (NumberedCoding<long[]>) coding;
    if (keys.words == NumberedCoding.OBJECTS) {
      throw new IllegalArgumentException(
          "objects cannot be searched outside memory: pack each state into bits, and use"
              + " Search.ofLongs, ofIndices or ofKeys");
    }
    return (PackedSpace<S>) new OfKeys(keys.words, keys.space);
  }

  /** {@return how many longs a key has} */
  public abstract int words();

  /** {@return the number that every state is below, if the states are indices} */
  public abstract OptionalLong size();

  /** {@return a buffer for one thread, which lists no blocked state} */
  public abstract SuccessorBuffer newBuffer();

  /**
   * {@return a state's key}
   *
   * @param state one that is in range
   */
  public abstract long[] pack(S state);

  /**
   * {@return the state that a key stands for}
   *
   * @param keys keys, end to end
   * @param at the offset of the key's first long
   */
  public abstract S unpack(long[] keys, int at);

  private static final class OfLongs extends PackedSpace<Long> {
    private static final long serialVersionUID = 1;

    private final LongCoding coding;

    OfLongs(LongCoding coding) {
      this.coding = coding;
    }

    @Override
    public int words() {
      return 1;
    }

    @Override
    public OptionalLong size() {
      return coding.size == LongCoding.UNBOUNDED
          ? OptionalLong.empty()
          : OptionalLong.of(coding.size);
    }

    @Override
    public SuccessorBuffer newBuffer() {
      return SuccessorBuffer.ofLongs(coding.space(), size().isEmpty() ? null : coding);
    }

    @Override
    public long[] pack(Long state) {
      return new long[] {coding.code(state)};
    }

    @Override
    public Long unpack(long[] keys, int at) {
      return keys[at];
    }
  }

  private static final class OfKeys extends PackedSpace<long[]> {
    private static final long serialVersionUID = 1;

    private final int words;
    private final ObjectSpace<long[]> space;

    OfKeys(int words, ObjectSpace<long[]> space) {
      this.words = words;
      this.space = space;
    }

    @Override
    public int words() {
      return words;
    }

    @Override
    public OptionalLong size() {
      return OptionalLong.empty();
    }

    @Override
    public SuccessorBuffer newBuffer() {
      return SuccessorBuffer.ofKeyRules(words, space);
    }

    @Override
    public long[] pack(long[] key) {
      KeyCodebook.checkWidth(Coding.requireState(key), words);
      return key.clone();
    }

    @Override
    public long[] unpack(long[] keys, int at) {
      return Arrays.copyOfRange(keys, at, at + words);
    }
  }
}
