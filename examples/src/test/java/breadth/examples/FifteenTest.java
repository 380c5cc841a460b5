package breadth.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Search;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FifteenTest {
  private static final SlidingPuzzle PUZZLE = new SlidingPuzzle(4, 4);

  private static List<String> run(List<String> lines, int status) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes, true, UTF_8);
    assertThat(FifteenCommand.run(lines.iterator(), out, out)).isEqualTo(status);
    return bytes.toString(UTF_8).lines().toList();
  }

  private static String line(long tiles) {
    return IntStream.range(0, 16)
        .mapToObj(cell -> Integer.toString(Permutations.get(tiles, cell)))
        .collect(Collectors.joining(" "));
  }

  @Test
  void routesAreLegalAndAsShortAsABidirectionalSearchFinds() {
    Search<Long> plain = PUZZLE.search();
    Random random = new Random(1);
    List<Long> positions = new ArrayList<>();
    for (long tiles = PUZZLE.solved(), step = 0; step < 80; step++) {
      positions.add(tiles);
      List<Long> next = plain.successors(tiles).stream().map(move -> move.state()).toList();
      tiles = next.get(random.nextInt(next.size()));
    }
    List<String> routes = run(positions.stream().map(FifteenTest::line).toList(), 0);
    for (int i = 0; i < positions.size(); i += 4) {
      long tiles = positions.get(i);
      assertThat(routes.get(i).length())
          .isEqualTo(plain.from(tiles).meetUnchecked(plain).orElseThrow().cost());
      for (char letter : routes.get(i).toCharArray()) {
        tiles =
            plain.successors(tiles).stream()
                .filter(move -> move.move().equals("UDLR".indexOf(letter)))
                .findFirst()
                .orElseThrow()
                .state();
      }
      assertThat(tiles).isEqualTo(PUZZLE.solved());
    }
  }

  @Test
  void anUnsolvablePositionIsToldAndAWrongLineIsRefused() {
    String swapped = "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15";
    assertThat(run(List.of("name\ttiles", "first\t" + swapped, "", swapped, "1 2 3"), 2))
        .containsExactly(
            "unsolvable", "unsolvable", "examples: line 5 must hold each number from 0 to 15 once");
  }
}
