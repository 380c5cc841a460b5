package breadth.toolkit.generate;

import breadth.puzzle.Answer;
import breadth.search.Outcome;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.mistake.Mistake;
import breadth.toolkit.mistake.MistakeTally;
import breadth.toolkit.mistake.Work;
import breadth.toolkit.mistake.WrongSolvers;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a set of test inputs reaches: the spread of its answers, and the wrong solvers that it
 * catches.
 */
public final class Coverage {
  /**
   * Answers are lopsided if fewer boards than this, and fewer than one in 20, lack the commonest.
   */
  private static final int ENOUGH_OTHERS = 30;

  private static final int ONE_IN = 20;
  private static final int MOST_LISTED = 4;
  private static final int MISTAKES_PER_BOARD = 12;

  /** The work that may go into wrong solvers: some at first, and more for each board. */
  private static final long FIRST_WORK = 500_000;

  private static final long WORK_PER_BOARD = 2000;

  private final Examiner examiner;
  private final MistakeTally mistakes;
  private final Map<String, Integer> answers = new LinkedHashMap<>();
  private int boards;
  private long workLeft = FIRST_WORK;
  private long greatestCost;
  private long mostStates;
  private boolean mayLackSolution;
  private boolean hasLackedSolution;

  Coverage(Examiner examiner, WrongSolvers solvers) {
    this.examiner = examiner;
    mistakes = new MistakeTally(solvers, 1);
  }

  /** Solves a small board, for {@link #add}. The outcome is stopped if the board is costly. */
  public Candidate solve(ParsedInput board) {
    return examiner.solve(board);
  }

  /** Counts a small board, and the mistakes that it is already known to catch. */
  public void add(Candidate board, List<Mistake> known) {
    known.forEach(mistakes::addCatch);
    measure(board);
    if (board.outcome() instanceof Outcome.Stopped) {
      return;
    }
    boards++;
    answers.merge(board.answer(), 1, Integer::sum);
    workLeft += WORK_PER_BOARD;
    if (workLeft > 0) {
      long before = examiner.work().done();
      mistakes.test(board.game(), MISTAKES_PER_BOARD);
      workLeft -= examiner.work().done() - before;
    }
  }

  /** Counts the size of a large board's answer and search, if its kind is made for that. */
  public void addLarge(String kind, ParsedInput board) {
    if (kind.equals(Kinds.LONGEST) || kind.equals(Kinds.OPEN)) {
      measure(new Examiner(examiner.problem(), new Work(), Long.MAX_VALUE).solve(board));
    }
    hasLackedSolution |= kind.equals(Kinds.UNSOLVABLE);
  }

  private void measure(Candidate board) {
    greatestCost = Math.max(greatestCost, board.cost());
    mostStates = Math.max(mostStates, board.states());
    Answer answer = board.game().answer();
    mayLackSolution |= answer.needsGoal() && answer.impossible().isPresent();
    hasLackedSolution |= board.outcome() instanceof Outcome.Unreachable;
  }

  boolean catches(Mistake mistake) {
    return mistakes.catches(mistake) > 0;
  }

  /** Says so, if nearly all the boards have one answer. */
  public Optional<String> lopsided() {
    return commonest()
        .filter(
            top ->
                boards >= ONE_IN
                    && boards - top.getValue() < Math.min(ENOUGH_OTHERS, boards / ONE_IN))
        .map(
            top ->
                "%s of %s small boards have the answer %s, so a program that always prints that is hardly tested. Check the rules, or give a sample with another answer"
                    .formatted(top.getValue(), boards, Words.quote(top.getKey())));
  }

  /** Lines for a report, safe to print. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    commonest()
        .ifPresent(
            top ->
                lines.add(
                    "Answers: %s different in %s; the commonest is %s (%s%%)"
                        .formatted(
                            answers.size(),
                            Words.count(boards, "small board"),
                            Words.quote(top.getKey()),
                            100L * top.getValue() / boards)));
    lines.add(
        "Largest: a cost of "
            + greatestCost
            + (mostStates > 0 ? ", and a search of " + Words.count(mostStates, "state") : ""));
    lines.add(
        "Wrong solvers caught: "
            + mistakes.caught()
            + " of "
            + (mistakes.caught() + mistakes.missed().size()));
    List<String> unreached = unreached();
    unreached.stream().limit(MOST_LISTED).forEach(line -> lines.add("Never reached: " + line));
    if (unreached.size() > MOST_LISTED) {
      lines.add("Never reached: " + (unreached.size() - MOST_LISTED) + " more");
    }
    return lines;
  }

  public JsonFields fields() {
    JsonFields spread = new JsonFields().with("boards", boards).with("different", answers.size());
    commonest()
        .ifPresent(top -> spread.with("commonest", top.getKey()).with("times", top.getValue()));
    return new JsonFields()
        .with("answers", spread)
        .with("largest", new JsonFields().with("cost", greatestCost).with("states", mostStates))
        .with(
            "wrongSolvers",
            new JsonFields()
                .with("caught", mistakes.caught())
                .with("missed", mistakes.missed().size()))
        .with("neverReached", unreached());
  }

  private List<String> unreached() {
    return Stream.concat(
            Stream.of("a board with no solution")
                .filter(line -> mayLackSolution && !hasLackedSolution),
            mistakes.missed().stream()
                .map(
                    mistake ->
                        "a board that fails a program which answers as if " + mistake.words()))
        .distinct()
        .toList();
  }

  private Optional<Map.Entry<String, Integer>> commonest() {
    return answers.entrySet().stream().max(Map.Entry.comparingByValue());
  }
}
