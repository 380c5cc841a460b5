package breadth.toolkit.generate;

import breadth.toolkit.mistake.Mistake;
import breadth.toolkit.mistake.MistakeTally;
import breadth.toolkit.mistake.Work;
import breadth.toolkit.mistake.WrongSolvers;
import breadth.toolkit.read.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Small boards that each show something new: an answer, a solution that one edit makes or ends, or
 * a wrong solver that goes wrong. They come in rounds, each of which is one {@link Climb}.
 */
public final class TrickyBoards {
  /** Their name among the kinds of input. */
  public static final String KIND = "tricky";

  private static final long ROUND_WORK = 5_000_000;
  private static final int FRESH_ONE_IN = 4;
  private static final int MOST_SIZE = 2500;
  private static final long CHEAP_WORK = 4000;

  /**
   * A program's version of a mistake is not quite ours, so it takes several boards to be sure of
   * it.
   */
  private static final int BOARDS_PER_MISTAKE = 3;

  private static final int MISTAKES_PER_BOARD = 6;

  /** A board, and mistakes that it is known to catch. */
  public record Tricky(Candidate board, List<Mistake> catches) {}

  private final Inputs inputs;
  private final Work work = new Work();
  private final WrongSolvers solvers;
  private final Map<Candidate, List<Mistake>> catches = new HashMap<>();
  private final List<String> starts;
  private final Map<Integer, Long> workOnMistakes = new HashMap<>();
  private long workInAll;

  public TrickyBoards(Inputs inputs) {
    this.inputs = inputs;
    solvers = new WrongSolvers(inputs.problem(), work);
    starts = new ArrayList<>(inputs.problem().samples());
  }

  /** A count of what some boards reach, which shares these wrong solvers. */
  public Coverage newCoverage() {
    return new Coverage(new Examiner(inputs.problem(), work, Examiner.SMALL_BOARD), solvers);
  }

  /** The work of all rounds so far. */
  public long work() {
    return workInAll;
  }

  /** The next round's boards, with those that catch a mistake first. */
  public List<Tricky> round() {
    long began = work.done();
    workOnMistakes.clear();
    catches.clear();
    MistakeTally tally = new MistakeTally(solvers, BOARDS_PER_MISTAKE);
    Climb climb =
        inputs.climb(
            work,
            (board, parent) ->
                board.input().size() > MOST_SIZE ? Map.of() : aims(board, parent, tally, began));
    starts.forEach(climb::offer);
    climb.run(ROUND_WORK / 8, 1);
    climb.run(ROUND_WORK - (work.done() - began), FRESH_ONE_IN);
    workInAll += work.done() - began;

    List<Candidate> boards = new ArrayList<>(climb.best());
    // The next round goes on from the longest, which may take many rounds to reach.
    starts.subList(inputs.problem().samples().size(), starts.size()).clear();
    boards.stream()
        .max(Comparator.comparingLong(Candidate::cost))
        .ifPresent(longest -> starts.add(longest.input().text()));
    Collections.shuffle(boards, inputs.random());
    return boards.stream()
        .map(board -> new Tricky(board, catches.getOrDefault(board, List.of())))
        .sorted(Comparator.comparing(tricky -> tricky.catches.isEmpty()))
        .toList();
  }

  private Map<Object, Long> aims(
      Candidate board, Optional<Candidate> parent, MistakeTally tally, long began) {
    Map<Object, Long> aims = new LinkedHashMap<>();
    long cost = board.cost();
    int size = band(board.input().size()) / 2;
    // Of two boards that show the same, the cheaper is better, unless both are cheap.
    long cheapness = -band(Math.max(CHEAP_WORK, board.work()));
    aims.put(List.of("cost", band(cost)), cheapness);
    aims.put(List.of("longest", size), cost);
    aims.put(List.of("hardest", size, cost < 0), board.states());
    parent
        .filter(before -> before.cost() < 0 != cost < 0)
        .ifPresent(
            before ->
                aims.put(
                    List.of(
                        "one edit from the other answer",
                        cost < 0,
                        band(Math.max(cost, before.cost()))),
                    cheapness));
    // An edit rarely brings in a new symbol, so one board is kept for each, to be edited further.
    board.input().parts().stream()
        .filter(Part.Word.class::isInstance)
        .map(Part.Word.class::cast)
        .flatMapToInt(word -> word.text().chars())
        .forEach(
            symbol -> aims.put(List.of("symbol", symbol), cost > 0 ? cheapness : Long.MIN_VALUE));
    // Cheap boards and costly ones have separate shares of the work, so that neither takes it all.
    int share = band(board.work()) / 4;
    // An edit that changed the answer is the likeliest to have brought a rule into play.
    boolean isNews = parent.isEmpty() || parent.get().cost() != cost;
    if ((isNews ? 7 : 20) * workOnMistakes.getOrDefault(share, 0L) <= work.done() - began) {
      long before = work.done();
      List<Mistake> caught = tally.test(board.game(), MISTAKES_PER_BOARD);
      caught.forEach(mistake -> aims.put(List.of(mistake, tally.catches(mistake)), 0L));
      if (!caught.isEmpty()) {
        catches.put(board, caught);
      }
      workOnMistakes.merge(share, work.done() - before, Long::sum);
    }
    return aims;
  }

  /** Each number up to 4 has a band of its own, and then there are two bands for each doubling. */
  public static int band(long number) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(number);
    return number < 4 ? (int) number : 2 * bits - 2 + (int) (number >> (bits - 2) & 1);
  }
}
