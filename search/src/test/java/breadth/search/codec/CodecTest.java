package breadth.search.codec;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.PlainRecord;
import breadth.search.table.Codebook;
import breadth.search.table.RecordType;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unequal states never pack alike, equal ones always do, and each comes back as it was. */
@SuppressWarnings("JdkObsolete") // A linked list stands for any list of a class that can be named.
class CodecTest {
  private enum Side {
    LEFT,
    MIDDLE,
    RIGHT {}
  }

  private record Cell(int row, int column) {}

  private record Twin(int row, int column) {}

  private record Walker(Cell at, Side side, boolean lit) {}

  private record Numbers(byte b, short s, char c, long l, float f, double d, int i) {}

  private record Named(String name, List<Cell> cells, Object any) {}

  private record Chain(int head, Chain tail) {}

  private record Empty() {}

  private record Counted(int n) {
    Counted {
      n = n > 9 ? n + 1 : n;
    }
  }

  private record Odd(int n) {
    Odd {
      if (n == 12) {
        throw new IllegalArgumentException();
      }
      n = n == 11 ? 12 : n;
    }
  }

  private record Swapped(int a, int b) {
    Swapped(int a, int b) {
      this.a = b;
      this.b = a;
    }
  }

  private record Reordered(int a, int b) {
    Reordered(int a, int b) {
      this.b = a;
      this.a = b;
    }
  }

  private record Loose(int at, int note) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Loose loose && at == loose.at;
    }

    @Override
    public int hashCode() {
      return at;
    }
  }

  private record Promised(int at) implements PlainRecord {
    @Override
    public boolean equals(Object other) {
      return other instanceof Promised promised && at == promised.at;
    }

    @Override
    public int hashCode() {
      return at;
    }
  }

  /** Each makes states that vary more as the size grows. All of these can be packed. */
  private static final List<BiFunction<Random, Integer, Object>> SHAPES =
      List.of(
          (r, size) -> new Cell(r.nextInt(size), r.nextInt(size) - 3),
          (r, size) -> new Twin(r.nextInt(size) << r.nextInt(size + 1), -r.nextInt(size)),
          (r, size) ->
              new Walker(
                  pick(r, null, new Cell(r.nextInt(size), 7)),
                  pick(r, null, Side.LEFT, Side.MIDDLE, Side.RIGHT),
                  r.nextBoolean()),
          (r, size) ->
              new Numbers(
                  pick(r, (byte) -1, (byte) 0),
                  pick(r, (short) -1, (short) 300),
                  pick(r, 'a', (char) ('a' + size), Character.MAX_VALUE),
                  pick(r, 0L, Long.MAX_VALUE, Long.MIN_VALUE, (long) size),
                  pick(r, 0f, -0f, Float.NaN, Float.intBitsToFloat(0x7fc00001)),
                  pick(r, 0d, -0d, 0.1, Double.NaN),
                  r.nextInt(size)),
          (r, size) -> word(r, r.nextInt(size), size),
          (r, size) -> word(r, 70 + r.nextInt(2), size),
          (r, size) -> "a".repeat(r.nextInt(size)),
          (r, size) -> r.nextLong() >> (66 - size) << 1,
          (r, size) -> pick(r, Long.MIN_VALUE, Long.MAX_VALUE - r.nextInt(size), 0L),
          (r, size) -> r.ints(r.nextInt(size), 0, size).boxed().toList(),
          (r, size) -> r.ints(25, 0, size).boxed().toList(),
          (r, size) -> Arrays.asList(null, pick(r, 'x', 'y', (char) (int) size)),
          (r, size) -> List.of(List.of(pick(r, 1f, -0f, 0f)), List.<Float>of()),
          (r, size) -> List.of(pick(r, 1d, -0d, 0d), 0.3),
          (r, size) -> List.of((short) -r.nextInt(size), (short) 300),
          (r, size) -> List.of((byte) -r.nextInt(size)),
          (r, size) -> List.of(r.nextBoolean(), r.nextBoolean()),
          (r, size) -> new Named(word(r, 2, size), List.of(new Cell(r.nextInt(size), 1)), size),
          (r, size) -> new Chain(r.nextInt(size), pick(r, null, new Chain(r.nextInt(3), null))),
          (r, size) -> new Promised(r.nextInt(size)),
          (r, size) -> new Counted(r.nextInt(size)),
          (r, size) -> new Odd(r.nextInt(Math.min(12, size))),
          (r, size) -> new Empty());

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String word(Random random, int length, int letters) {
    StringBuilder word = new StringBuilder();
    random.ints(length, 0, letters).forEach(letter -> word.append((char) ('\u00fc' + letter)));
    return word.toString();
  }

  private static boolean fits(Codec codec, Object state) {
    return codec.pack(state, new long[codec.words()]) >= 0;
  }

  private static Codec of(Object... states) {
    return Codec.derive(List.of(states));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void statesShareACodeJustIfTheyAreEqual(int threads) {
    Random random = new Random(threads);
    for (BiFunction<Random, Integer, Object> shape : SHAPES) {
      List<Object> met = Stream.generate(() -> shape.apply(random, 5)).limit(99).toList();
      Codec codec = Codec.derive(met);
      assertThat(met).allMatch(state -> fits(codec, state));
      Codebook<Object> book = new PackedCodebook<>(codec, threads);
      Map<Object, Long> codes = new HashMap<>();
      for (int i = 0; i < 1500; i++) {
        Object state =
            (i % 3 == 0 ? SHAPES.get(random.nextInt(SHAPES.size())) : shape)
                .apply(random, pick(random, 4, 5, 6, 9, 40));
        long found = book.find(state);
        long code = book.code(state);
        assertThat(book.state(code)).isEqualTo(state);
        assertThat(code).isEqualTo(codes.getOrDefault(state, code)).isLessThan(book.bound());
        boolean needsNoEntry = codec.words() == 1 && fits(codec, state);
        assertThat(found).isEqualTo(needsNoEntry || codes.containsKey(state) ? code : -1);
        codes.put(state, code);
      }
    }
  }

  @Test
  void equalListsOfAnyClassPackAlike() {
    Codec codec = of(List.of(1, 2), new ArrayList<>(List.of(3)));
    assertThat(codec.pack(new LinkedList<>(List.of(2, 1)), null))
        .isEqualTo(codec.pack(List.of(2, 1), null))
        .isNotNegative();
  }

  /** Two hands with the same cards differ if their owners do. */
  @SuppressWarnings("serial")
  private static final class Hand extends ArrayList<Integer> {
    private final int owner;

    Hand(int owner, Integer... cards) {
      super(List.of(cards));
      this.owner = owner;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Hand hand && owner == hand.owner && super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }
  }

  /** A list whose order does not count. */
  @SuppressWarnings("serial")
  private static final class Bag extends ArrayList<Integer> {
    Bag(Integer... items) {
      super(List.of(items));
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof List<?> list && Set.copyOf(this).equals(Set.copyOf(list));
    }

    @Override
    public int hashCode() {
      return Set.copyOf(this).hashCode();
    }
  }

  @Test
  void aListOfTheUsersClassIsPackedOnlyIfItIsComparedAsAList() {
    Codebook<Object> book = new PackedCodebook<>(of(List.of(1, 2)), 1);
    assertThat(book.code(new Hand(1, 1, 2))).isNotEqualTo(book.code(new Hand(2, 1, 2)));
    assertThat(book.code(new Bag(1, 2))).isEqualTo(book.code(new Bag(2, 1)));
    @SuppressWarnings("serial")
    class Cards extends ArrayList<Integer> {
      Cards() {
        super(List.of(1, 2));
      }
    }
    assertThat(book.code(new Cards())).isEqualTo(book.code(List.of(1, 2)));
  }

  @Test
  void whatCouldNotComeBackDoesNotFit() {
    Chain deep = null;
    for (int i = 0; i < 9; i++) {
      deep = new Chain(i, deep);
    }
    for (Object state :
        List.of(
            new Loose(1, 2),
            new LinkedList<>(List.of(1)),
            Set.of(1),
            new Counted(10),
            new Odd(11),
            new Swapped(1, 2),
            new Reordered(1, 2),
            deep,
            "a".repeat(2001),
            Collections.nCopies(2001, 1))) {
      assertThat(fits(of(state), state)).as("%s", state).isFalse();
    }
    assertThat(fits(of(deep.tail), deep.tail)).isTrue();
    assertThat(of("ab".repeat(1000))).isNotNull();
    assertThat(of("abc".repeat(400))).isNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRecordOfAnotherLoaderIsPackedIfThatSeesTheLibrary(boolean sees) throws Exception {
    byte[] file;
    try (InputStream in = Cell.class.getResourceAsStream("CodecTest$Cell.class")) {
      file = in.readAllBytes();
    }
    class Loader extends ClassLoader {
      Loader() {
        super(sees ? Cell.class.getClassLoader() : null);
      }

      @Override
      public InputStream getResourceAsStream(String name) {
        return new ByteArrayInputStream(file);
      }

      Class<?> define() {
        return defineClass(Cell.class.getName(), file, 0, file.length);
      }
    }
    Constructor<?> make = new Loader().define().getDeclaredConstructor(int.class, int.class);
    make.setAccessible(true);
    Object cell = make.newInstance(1, 2);
    assertThat(fits(of(cell), cell)).isEqualTo(sees);
    Object other = make.newInstance(2, 1);
    Codebook<Object> book = new PackedCodebook<>(of(cell, other), 1);
    assertThat(List.of(cell, other)).allMatch(one -> book.state(book.code(one)).equals(one));
  }

  @Test
  void textsAndListsFitUpToTheirLimits() {
    Object nested = 1;
    for (int depth = 0; depth < 8; depth++) {
      nested = List.of(nested);
    }
    assertThat(List.of("a".repeat(2000), Collections.nCopies(2000, 1), nested))
        .allMatch(state -> fits(of(state), state));
    assertThat(fits(of(List.of(nested)), List.of(nested))).isFalse();
  }

  @Test
  void aChangeToAnUnpackedListIsSeen() {
    Codebook<List<Integer>> book = new PackedCodebook<>(of(List.of(1, 2)), 1);
    long code = book.code(List.of(1, 2));
    List<Integer> copy = book.state(code);
    assertThat(book.copyHasChanged(code, copy)).isFalse();
    Collections.reverse(copy);
    assertThat(book.copyHasChanged(code, copy)).isTrue();
    assertThat(book.fingerprint(copy))
        .isEqualTo(book.fingerprint(List.of(2, 1)))
        .isNotEqualTo(book.fingerprint(List.of(1, 2)));
  }

  @Test
  void wideKeysAndStatesThatDoNotFitCountAsMemory() {
    Codebook<Object> book = new PackedCodebook<>(of(Long.MIN_VALUE, Long.MAX_VALUE), 1);
    LongStream.range(0, 5000).forEach(book::code);
    long packed = book.bytes();
    assertThat(packed).isGreaterThan(5000L * 2 * Long.BYTES);
    LongStream.range(0, 100).forEach(n -> book.code("word " + n));
    assertThat(book.bytes()).isGreaterThan(packed);
  }

  @Test
  void onlyAConstructorThatTheUserWroteNeedsChecking() {
    assertThat(List.<Class<?>>of(Cell.class, Numbers.class, Named.class, Empty.class))
        .noneMatch(type -> RecordType.of(type).hasOwnConstructor);
    assertThat(List.<Class<?>>of(Counted.class, Odd.class, Swapped.class, Reordered.class))
        .allMatch(type -> RecordType.of(type).hasOwnConstructor);
  }

  @Test
  void spareBitsGoToTheNumbersThatVary() {
    Codec grid = of(new Cell(0, 1000), new Cell(90, 1090));
    assertThat(grid.bits()).isEqualTo(22);
    assertThat(List.of(new Cell(0, 22), new Cell(2047, 2069))).allMatch(cell -> fits(grid, cell));
    assertThat(List.of(new Cell(-1, 22), new Cell(2048, 22), new Cell(0, 21), new Cell(0, 2070)))
        .noneMatch(cell -> fits(grid, cell));
    assertThat(fits(of(new Cell(0, 0), new Cell(1, 999)), new Cell(2047, 2047))).isTrue();
    assertThat(fits(of(-1, 1), -2_000_000)).isTrue();
    assertThat(fits(of(new Cell(0, 5), new Cell(9, 5)), new Cell(0, 6))).isFalse();
    assertThat(of(Side.LEFT).bits()).isEqualTo(2);
    assertThat(of("abcd", "dcba").bits()).isEqualTo(8);
  }

  @Test
  void aKeyGrowsFromASmallTableToSeveralLongs() {
    assertThat(Stream.of(19, 20, 25, 26, 62, 63).map(bits -> of(0L, 1L << (bits - 1)).bits()))
        .containsExactly(22, 26, 26, 62, 62, 64);
    assertThat(Stream.of(62, 63).map(bits -> of(0L, 1L << (bits - 1)).words()))
        .containsExactly(1, 2);
    assertThat(Stream.of(25, 26, 63).map(bits -> of(0L, 1L << (bits - 1))))
        .map(codec -> new PackedCodebook<>(codec, 1).isDense())
        .containsExactly(true, false, true);
  }
}
