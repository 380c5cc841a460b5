package breadth.toolkit.generate;

import breadth.search.Outcome;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Chooses a suite's files so that a program which ignores its input passes few of them. */
final class Variety {
  private static final int ONE_IN = 5;

  /** Once a long search has found no new answer, the puzzle is taken to have few. */
  private static final int SHORT_SEARCH = 20;

  /** Files that differ in the answers to this many boards differ, whatever follows. */
  private static final int TELLING_BOARDS = 8;

  private final Problem problem;
  private final Map<List<Integer>, Integer> uses = new HashMap<>();
  private int mostUses;
  private boolean hasFewAnswers;

  Variety(Problem problem, int files) {
    this.problem = problem;
    mostUses = Math.max(1, files / ONE_IN);
  }

  /**
   * The first file whose answer is not yet too common. If there is none, as when answers are yes or
   * no, each may be used once more.
   */
  List<ParsedInput> choose(
      List<Supplier<List<ParsedInput>>> wanted, List<Supplier<List<ParsedInput>>> others) {
    List<Supplier<List<ParsedInput>>> draws = new ArrayList<>(wanted);
    draws.addAll(hasFewAnswers ? others.stream().limit(SHORT_SEARCH).toList() : others);
    List<ParsedInput> rarest = List.of();
    List<Integer> itsAnswer = List.of();
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < draws.size() && fewest >= mostUses; i++) {
      List<ParsedInput> file = draws.get(i).get();
      List<Integer> answer = answer(file);
      if (uses.getOrDefault(answer, 0) < fewest) {
        fewest = uses.getOrDefault(answer, 0);
        rarest = file;
        itsAnswer = answer;
      }
    }
    hasFewAnswers |= fewest >= mostUses && !others.isEmpty();
    mostUses = Math.max(mostUses, uses.merge(itsAnswer, 1, Integer::sum));
    return rarest;
  }

  /**
   * A hash for each of the first boards, which is the same wherever one output could be right for
   * both.
   */
  private List<Integer> answer(List<ParsedInput> file) {
    List<Integer> hashes = new ArrayList<>();
    for (ParsedInput board : file.subList(0, Math.min(file.size(), TELLING_BOARDS))) {
      problem.read(board.text()).forEach(game -> hashes.add(answer(game)));
    }
    return hashes;
  }

  private static int answer(Game<?, ?> game) {
    Outcome<Optimum> outcome = Solver.result(game, Constraints.LIMITS);
    return (outcome instanceof Outcome.Stopped
            ? game.parsedInput().text()
            : new Candidate(game, outcome, 0, 0).answer())
        .hashCode();
  }
}
