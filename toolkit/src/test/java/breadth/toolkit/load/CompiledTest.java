package breadth.toolkit.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** The classes that travel with a validator. */
class CompiledTest {
  /** Stream.toList came with Java 16. */
  private static final byte[] SOURCE =
      """
      import breadth.puzzle.*;
      import java.util.List;
      public class Walk implements Puzzle<Integer, Integer> {
        public Format<Integer> input() { return Format.of(in -> in.count("N", 1, 9)); }
        public List<Integer> starts(Integer n) { return java.util.stream.Stream.of(0).toList(); }
        public void moves(Integer n, Integer at, MoveList<Integer> moves) { moves.add("a", at + 1); }
        public boolean isGoal(Integer n, Integer at) { return at.equals(n); }
        public Answer answer(Integer n) { return Answer.cost(); }
      }
      """
          .getBytes(UTF_8);

  @Test
  void theyAreForTheJudgesJavaAndLoadWithoutTheSource() {
    byte[] zip = PuzzleFile.classes("Walk.java", SOURCE, 16);
    assertThat(ByteBuffer.wrap(Compiled.unzip("", zip).get("Walk")).getShort(6))
        .isEqualTo((short) 60);
    assertThat(PuzzleFile.load("puzzle.classes", zip).name()).isEqualTo("Walk");
  }

  @Test
  void aFileThatNeedsALaterJavaIsRefused() {
    assertThatThrownBy(() -> PuzzleFile.classes("Walk.java", SOURCE, 15))
        .isInstanceOf(BadPuzzleFile.class)
        .hasMessageContainingAll("only Java 15, and Walk.java needs a later one", "Walk.java:5");
  }
}
