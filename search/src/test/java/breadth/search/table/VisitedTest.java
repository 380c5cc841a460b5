package breadth.search.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Each set of visited states agrees with a HashSet, and takes the memory that it claims. */
class VisitedTest {
  private static final int SIZE = 20_480;

  private static List<Visited> all() {
    return List.of(
        new VisitedBytes(new byte[SIZE]),
        new VisitedBits(SIZE),
        new VisitedHashes(0),
        new VisitedHashes(1 << 20));
  }

  private static long[] admit(Visited visited, long[] states, int from) {
    long[] fresh = new long[states.length];
    visited.makeRoom();
    return Arrays.copyOf(fresh, visited.admit(states, from, states.length, fresh));
  }

  @Test
  void onlyNewStatesAreAdmitted() {
    for (Visited visited : all()) {
      Random random = new Random(1);
      Set<Long> expected = new HashSet<>(Set.of(0L));
      assertThat(visited.contains(0)).isFalse();
      assertThat(admit(visited, new long[] {0, 0}, 0)).containsExactly(0);
      for (int batch = 0; batch < 20; batch++) {
        long[] states = random.longs(700, 0, SIZE).toArray();
        assertThat(admit(visited, states, 3))
            .isEqualTo(Arrays.stream(states).skip(3).filter(expected::add).toArray());
      }
      assertThat(LongStream.range(0, SIZE).filter(n -> visited.contains(n) != expected.contains(n)))
          .isEmpty();
    }
    assertThat(LongStream.of(-1, SIZE).anyMatch(new VisitedBits(SIZE)::contains)).isFalse();
  }

  @Test
  void threadsGetEvenShares() {
    for (Visited visited : all()) {
      admit(
          visited,
          LongStream.range(0, 90_000).map(n -> visited instanceof VisitedHashes ? n : 0).toArray(),
          0);
      visited.makeRoom();
      int[] shares = new int[3];
      LongStream.range(0, 3000).forEach(n -> shares[visited.part(n << 9, 3)]++);
      assertThat(Arrays.stream(shares).min().orElseThrow()).isGreaterThan(900);
    }
  }

  @Test
  void neighbouringIndicesGoToOneThread() {
    Visited bits = new VisitedBits(SIZE);
    assertThat(LongStream.range(1024, 1536).map(n -> bits.part(n, 7)).distinct()).hasSize(1);
  }

  @Test
  void aLargeSetTakesAtMostSixteenBytesAState() {
    assertThat(new VisitedBytes(new byte[SIZE]).bytes()).isEqualTo(SIZE);
    assertThat(new VisitedBits(SIZE + 1).bytes()).isEqualTo(SIZE / 8 + 8);
    Visited lean = new VisitedHashes(0);
    Visited roomy = new VisitedHashes(1 << 20);
    for (long size = 500; size <= 120_000; size += 500) {
      long[] states = LongStream.range(size - 500, size).toArray();
      admit(lean, states, 0);
      admit(roomy, states, 0);
      if (size >= 4000) {
        assertThat(lean.bytes()).as("at %d", size).isBetween(10 * size, 16 * size);
      }
      // Memory to spare keeps a table half empty, which is faster.
      if (size <= 64_000) {
        assertThat(roomy.bytes()).isBetween(16 * size, Math.min(32 * size, 1 << 20));
      } else {
        assertThat(roomy.bytes()).isBetween(10 * size, 17 * size);
      }
    }
  }

  @Test
  void hashingSpreadsStatesThatDifferOnlyInAFewBits() {
    for (int shift = 0; shift <= 52; shift += 4) {
      Set<Integer> slots = new HashSet<>();
      for (long n = 0; n < 1024; n++) {
        slots.add(Hashing.below(Hashing.mix(n << shift), 1024));
      }
      assertThat(slots).hasSizeGreaterThan(600).allMatch(slot -> slot >= 0 && slot < 1024);
    }
  }

  @Test
  void aTwoBitTableListsOnlyTheBlocksOfEachLayer() {
    for (boolean shared : new boolean[] {false, true}) {
      TwoBitTable table = new TwoBitTable(9000, shared);
      assertThat(LongStream.of(8999, 3, 3, 5).map(table::markNext)).containsExactly(1L, 1L, 0L, 1L);
      assertThat(table.beginLayer()).containsExactly(0, 2);
      assertThat(List.of(table.firstWord(1), table.firstWord(3))).containsExactly(64, 141);
      assertThat(table.takeCurrent(0)).isEqualTo(0b101000);
      assertThat(table.takeCurrent(0)).isZero();
      long[] states = {3, 4, 8999, 8998};
      assertThat(table.keepUnvisited(states, 4)).isEqualTo(2);
      assertThat(states).startsWith(4, 8998);
      table.markNext(4);
      assertThat(table.beginLayer()).containsExactly(0);
    }
  }
}
