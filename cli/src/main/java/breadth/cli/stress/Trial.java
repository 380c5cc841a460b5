package breadth.cli.stress;

import breadth.puzzles.check.Ruling;
import java.util.List;

/** One input, what the program did with it, and the ruling on that. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record Trial<B>(byte[] input, List<B> boards, Program.Run run, Ruling ruling) {
  boolean failed() {
    return !ruling.verdict().isRight();
  }
}
