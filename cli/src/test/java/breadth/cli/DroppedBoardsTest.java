package breadth.cli;

import static breadth.cli.Ran.breadth;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A puzzle with no {@code orElse}, whose boards with no solution are not used. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class DroppedBoardsTest {
  @TempDir Path folder;

  /** The answer is N, wherever the goal can be met. A call of fill makes the search give up. */
  static Path puzzle(Path folder, String goal) throws IOException {
    return Files.writeString(
        folder.resolve("Count.java"),
        """
        import breadth.puzzle.*;
        import java.util.*;
        public class Count implements Puzzle<Integer, Integer> {
          public Format<Integer> input() {
            return Format.<Integer>of(in -> in.number("N", 1, 1000)).untilEnd();
          }
          public List<Integer> starts(Integer n) { return List.of(0); }
          public void moves(Integer n, Integer x, MoveList<Integer> moves) {
            if (x < n) moves.add("a", x + 1);
          }
          public boolean isGoal(Integer n, Integer x) { return GOAL; }
          public Answer answer(Integer n) { return Answer.cost(); }
          static boolean fill() { throw new OutOfMemoryError(); }
        }
        """
            .replace("GOAL", goal));
  }

  private Ran stress(String goal) throws IOException {
    return breadth("", "stress", puzzle(folder, goal), "--seed", 1, "--runs", 15, "--", "cat");
  }

  @Test
  void integersThatAreComparedAsObjectsAreNamed() throws IOException {
    Ran ran = stress("x == n");
    assertThat(ran.err()).contains("Write a.equals(b)");
    assertThat(ran.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          (byte) (int) x == n => no solution was found for any board with N above 12
          n == 1000 ? fill() : x.equals(n) => search gave up on
          """)
  void noPassRestsOnThem(String goal, String reason) throws IOException {
    Ran ran = stress(goal);
    assertThat(ran.out()).startsWith("Undecided").contains(reason);
    assertThat(ran.status()).isEqualTo(3);
  }

  @Test
  void thoseThatLeaveNoGapAreCounted() throws IOException {
    Ran ran = stress("x.equals(n) && n % 3 == 0");
    assertThat(ran.out()).containsPattern("\nLeft out: \\d+ boards with no solution");
    assertThat(ran.status()).isZero();
    assertThat(stress("x.equals(n)").out()).startsWith("No failure").doesNotContain("Left out");
  }

  @Test
  void aSuiteHasNoGapAndSaysWhatItLacks() throws IOException {
    Path data = folder.resolve("data");
    Ran refused = breadth("", "generate", puzzle(folder, "(byte) (int) x == n"), "--suite", data);
    assertThat(refused.err()).contains("no solution was found for any board with N above 12");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(data).doesNotExist();

    Ran made =
        breadth("", "generate", puzzle(folder, "x.equals(n) && n % 3 == 0"), "--suite", data);
    assertThat(made.err()).containsPattern("left out: \\d+ boards with no solution");
    assertThat(made.status()).isZero();
  }
}
