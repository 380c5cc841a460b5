package breadth.search.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Two states get the same code only if they are equal, whichever table holds them. */
class CodebookTest {
  private record Cell(int row, int column) {}

  private record Cube(int x, int y, int z) {}

  private record Piece(Cell at, boolean lit) {}

  private record Chain(Chain tail) {}

  private record Named(String name, Cell at) {}

  /** Its class file has constants of every size, and other call sites before the record's own. */
  private record Busy(int n) implements Comparable<Busy> {
    static Runnable task(double x) {
      return () -> System.out.println(x * 0.123 + 1.5f + 123_456_789_012L + 1_234_567);
    }

    @Override
    public int compareTo(Busy other) {
      return n - other.n;
    }
  }

  private record Stubborn(int n) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Stubborn;
    }

    /** As long as a generated one, in bytes. */
    @Override
    public final int hashCode() {
      return Integer.signum(1000);
    }
  }

  @Test
  void onlyRecordsOfNumbersAreKnownNotToChange() {
    Cell cell = new Cell(1, 2);
    assertThat(List.of(cell, new Piece(cell, true), new Busy(1))).allMatch(Equality::isNumbers);
    assertThat(List.of(new Named("a", cell), new Chain(null), new Stubborn(1), "text"))
        .noneMatch(Equality::isNumbers);
    assertThat(Busy.task(0)).isNotNull();
  }

  @Test
  void generatedMethodsAreToldFromTheUsers() {
    GeneratedMethods busy = new GeneratedMethods(Busy.class);
    GeneratedMethods stubborn = new GeneratedMethods(Stubborn.class);
    assertThat(List.of(busy.hasEquals(), busy.hasHashCode())).containsOnly(true);
    assertThat(List.of(stubborn.hasEquals(), stubborn.hasHashCode())).containsOnly(false);
  }

  @Test
  void equalityAgreesWithEquals() {
    Cell cell = new Cell(1, 2);
    List<Object> values = new ArrayList<>();
    for (int copy = 0; copy < 2; copy++) {
      values.addAll(
          List.of(
              new Cell(1, 2),
              new Cell(1, 3),
              new Cube(1, 2, 0),
              new Named(null, cell),
              new Named("a", null),
              new Named("a", new Cell(1, 2)),
              new Named("b", cell),
              new Stubborn(copy),
              new ArrayList<>(),
              List.of(new Cell(1, 2)),
              List.of(new Cell(2, 1)),
              List.of(cell, cell),
              List.of("a"),
              Set.of(cell),
              Map.of(1, cell)));
    }
    for (Object a : values) {
      for (Object b : values) {
        assertThat(Equality.equal(a, b)).as("%s and %s", a, b).isEqualTo(a.equals(b));
        assertThat(Equality.hash(a) == Equality.hash(b) || !a.equals(b)).isTrue();
      }
    }
  }

  @Test
  void fingerprintsDoNotCollideWhereHashCodesDo() {
    Set<Long> prints = new HashSet<>();
    KeyCodebook keys = new KeyCodebook(2);
    for (int a = 1; a <= 40; a++) {
      for (int b = 1; b <= 40; b++) {
        prints.add(Equality.hash(new Named("x", new Cell(a, b))));
        prints.add(Equality.hash(new Named(a + " " + b, null)));
        prints.add(Equality.hash((long) a << 32 | b));
        prints.add(keys.fingerprint(new long[] {a, b}));
      }
    }
    assertThat(prints).hasSize(4 * 40 * 40);
  }

  @Test
  void keysAreComparedInFullAndMustHaveTheirLength() {
    KeyCodebook book = new KeyCodebook(2);
    long[] key = {1, 0};
    long[] twin = {0, Hashing.mix(1)};
    assertThat(book.fingerprint(twin)).isEqualTo(book.fingerprint(key));
    assertThat(List.of(book.code(key), book.code(twin), book.code(key)))
        .containsExactly(0L, 1L, 0L);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> book.code(new long[3]))
        .withMessageContaining("3 words, expected 2");
  }

  @Test
  void aSharedBookSpreadsItsStatesAndKnowsItsCodes() {
    Codebook<long[]> book = new SharedCodebook<>(new KeyCodebook(1));
    long[] codes = LongStream.range(0, 9000).map(n -> book.code(new long[] {n})).sorted().toArray();
    assertThat(LongStream.range(0, book.bound()).filter(book::has).toArray()).isEqualTo(codes);
    assertThat(book.bound()).isLessThan(14_000);
    assertThat(book.bytes()).isBetween(18L * 9000, 34L * 9000);
    assertThat(Arrays.stream(codes).filter(code -> book.find(book.state(code)) != code)).isEmpty();
    assertThat(book.find(new long[] {-1})).isEqualTo(Codebook.ABSENT);

    assertThat(book.hasChanged(codes[9])).isFalse();
  }

  @Test
  void aStateThatChangesIsSeenTo() {
    Codebook<Object> book = new SharedCodebook<>(new ObjectCodebook<>());
    List<Integer> list = new ArrayList<>();
    long code = book.code(list);

    assertThat(book.hasChanged(code)).isFalse();
    list.add(1);
    assertThat(book.hasChanged(code)).isTrue();
  }
}
