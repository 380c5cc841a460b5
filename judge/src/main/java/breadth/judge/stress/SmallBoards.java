package breadth.judge.stress;

import breadth.puzzle.Framing;
import breadth.search.Outcome;
import breadth.toolkit.generate.Candidate;
import breadth.toolkit.generate.Coverage;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.TrickyBoards;
import breadth.toolkit.generate.TrickyBoards.Tricky;
import breadth.toolkit.read.ParsedInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Small boards without end, in rounds that each go from the tiniest up, through every kind. */
final class SmallBoards {
  /** The longest side in each twentieth of a round. Most faults show on very small boards. */
  private static final int[] SIDES = {
    4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 8, 8, 8, 8, 12, 12, 12, 20, 30
  };

  /** Few enough cells in a run for a slow language. */
  private static final int MOST_CELLS = 12_000;

  /** The work that each run earns for each kind that takes a search. Its boards share that. */
  private static final long WORK_PER_RUN = 20_000;

  private static final int MOST_SHARERS = 10;
  private static final int FIRST_PLAIN = 20;

  /** Where other boards are cheap, only one in so many may be costly for Breadth to solve. */
  private static final int COSTLY_ONE_IN = 25;

  private final Inputs inputs;
  private final Framing framing;
  private final int round;
  private final TrickyBoards search;
  private final Deque<Tricky> tricky = new ArrayDeque<>();
  private final Coverage coverage;
  private final Map<String, Long> spent = new HashMap<>();
  private long made;
  private long turns;
  private long cheap;
  private long costly;
  private long skipped;

  SmallBoards(Inputs inputs, Framing framing, int round) {
    this.inputs = inputs;
    this.framing = framing;
    this.round = round;
    search = new TrickyBoards(inputs);
    coverage = search.newCoverage();
  }

  /** What the first round reaches, with every tricky board. */
  Coverage coverage() {
    return coverage;
  }

  /** Between so many boards, as far as the judge may have them in a file. */
  Batch next(int fewest, int most) {
    List<ParsedInput> boards = new ArrayList<>();
    List<String> kinds = new ArrayList<>();
    long cells = 0;
    while (boards.size() < Math.max(framing.leastBoards(), Math.min(fewest, framing.mostBoards()))
        || (boards.size() < Math.min(most, framing.mostBoards()) && cells < MOST_CELLS)) {
      String kind = isTrickyTurn() ? TrickyBoards.KIND : kind();
      Optional<ParsedInput> board = kind.equals(TrickyBoards.KIND) ? nextTricky() : next(kind);
      if (board.isPresent()) {
        made++;
        boards.add(board.get());
        kinds.add(kind);
        cells += board.get().size();
      }
    }
    return new Batch(boards, kinds, false);
  }

  /** A few plain boards come first, since they show most faults with no wait for a search. */
  private boolean isTrickyTurn() {
    if (turns < Math.max(inputs.kinds().size(), Math.min(FIRST_PLAIN, round / 4))
        || made % 3 == 0) {
      return false;
    }
    // Where boards are costly, few are tried, so it pays to choose them well.
    long earned = Math.max(earned(), made * Math.min(inputs.workPerBoard(), 4 * WORK_PER_RUN));
    if (tricky.isEmpty() && search.work() <= earned) {
      tricky.addAll(search.round());
    }
    return !tricky.isEmpty();
  }

  private long earned() {
    return made * WORK_PER_RUN / Math.min(MOST_SHARERS, framing.mostBoards());
  }

  private Optional<ParsedInput> nextTricky() {
    Tricky next = tricky.remove();
    coverage.add(next.board(), next.catches());
    return Optional.of(next.board().input());
  }

  private Optional<ParsedInput> next(String kind) {
    Optional<ParsedInput> board =
        inputs.ofKind(kind, SIDES[(int) (made % round * SIDES.length / round)]);
    turns += board.isPresent() ? 1 : 0;
    spent.merge(kind, inputs.lastWork(), Long::sum);
    if (board.isEmpty() || (made >= round && skipped == 0)) {
      return board;
    }
    Candidate solved = coverage.solve(board.get());
    if (!(solved.outcome() instanceof Outcome.Stopped)) {
      cheap++;
    } else if (kind.equals(Inputs.RANDOM)
        && turns > 1
        && costly * COSTLY_ONE_IN > made
        && skipped < 2 * cheap) {
      skipped++;
      return Optional.empty();
    } else {
      costly++;
    }
    if (made < round) {
      coverage.add(solved, List.of());
    }
    return board;
  }

  /** Each kind once. Then plain random boards, which find the most faults, are every other one. */
  private String kind() {
    List<String> kinds = inputs.kinds();
    if (turns < kinds.size()) {
      return kinds.get((int) turns);
    }
    String next = kinds.get((int) (turns / 2 % kinds.size()));
    boolean sitsOut = inputs.isSlow(next) && spent.getOrDefault(next, 0L) > earned();
    return turns % 2 == 0 || sitsOut ? Inputs.RANDOM : next;
  }
}
