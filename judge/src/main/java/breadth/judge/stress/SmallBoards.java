package breadth.judge.stress;

import breadth.puzzle.Framing;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.read.ParsedInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Small boards without end, in rounds that each go from the tiniest up, through every kind. */
final class SmallBoards {
  /** The longest side in each twentieth of a round. Most faults show on very small boards. */
  private static final int[] SIDES = {
    4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 8, 8, 8, 8, 12, 12, 12, 20, 30
  };

  /** Few enough cells in a run for a slow language. */
  private static final int MOST_CELLS = 12_000;

  /** A kind that is slow to make takes only one of so many of its turns. */
  private static final int SLOW_ONE_IN = 5;

  private final Inputs inputs;
  private final Framing framing;
  private final int round;
  private long made;

  SmallBoards(Inputs inputs, Framing framing, int round) {
    this.inputs = inputs;
    this.framing = framing;
    this.round = round;
  }

  /** Between so many boards, as far as the judge may have them in a file. */
  Batch next(int fewest, int most) {
    List<ParsedInput> boards = new ArrayList<>();
    List<String> kinds = new ArrayList<>();
    long cells = 0;
    while (boards.size() < Math.max(framing.leastBoards(), Math.min(fewest, framing.mostBoards()))
        || (boards.size() < Math.min(most, framing.mostBoards()) && cells < MOST_CELLS)) {
      String kind = kind();
      Optional<ParsedInput> board =
          inputs.ofKind(kind, SIDES[(int) (made % round * SIDES.length / round)]);
      if (board.isPresent()) {
        made++;
        boards.add(board.get());
        kinds.add(kind);
        cells += board.get().size();
      }
    }
    return new Batch(boards, kinds, false);
  }

  /** Each kind once. Then plain random boards, which find the most faults, are every other one. */
  private String kind() {
    List<String> kinds = inputs.kinds();
    if (made < kinds.size()) {
      return kinds.get((int) made);
    }
    String next = kinds.get((int) (made / 2 % kinds.size()));
    boolean sitsOut = inputs.isSlow(next) && made / 2 / kinds.size() % SLOW_ONE_IN != 0;
    return made % 2 == 0 || sitsOut ? Inputs.RANDOM : next;
  }
}
