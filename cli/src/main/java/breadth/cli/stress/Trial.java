package breadth.cli.stress;

import breadth.puzzle.input.Sketch;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import java.util.List;

/** One input, what the program did with it, and the ruling on that. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record Trial(byte[] input, List<Game<?, ?>> boards, Program.Run run, Ruling ruling) {
  /** The inputs of its boards. Queries that share one have it once. */
  List<Sketch> sketches() {
    return boards.stream().filter(game -> game.query() == 0).map(Game::sketch).toList();
  }

  /**
   * The place among those of the board that was answered wrongly, from 1; 0 if that is not known.
   */
  int suspect() {
    return (int) boards.stream().limit(ruling.board()).filter(game -> game.query() == 0).count();
  }

  Verdict.Kind kind() {
    return ruling.verdict().kind();
  }

  boolean passed() {
    return ruling.verdict().isRight();
  }
}
