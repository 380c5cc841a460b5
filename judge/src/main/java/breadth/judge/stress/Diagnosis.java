package breadth.judge.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.puzzle.Framing;
import breadth.search.Outcome;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.generate.Candidate;
import breadth.toolkit.generate.Climb;
import breadth.toolkit.generate.Examiner;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.mistake.Mistake;
import breadth.toolkit.mistake.Work;
import breadth.toolkit.mistake.WrongSolvers;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.OutputLines;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Names the mistake behind a wrong answer. A wrong solver that gives the same answer is only a
 * suspect. It is named once the program has answered like it on many more boards: on some where it
 * is wrong, and on some where it is right.
 */
final class Diagnosis {
  /** The search for evidence goes in steps of this much work, until it has enough. */
  private static final long STEP_WORK = 400_000;

  private static final int MOST_STEPS = 25;
  private static final int ENOUGH = 12;
  private static final int MOST_SUSPECTS = 8;
  private static final int MOST_BOARDS = 48;
  private static final int LEAST_WRONG = 5;
  private static final int LEAST_RIGHT = 3;
  private static final Duration MOST_TIME = Duration.ofSeconds(10);

  /**
   * Where the order of moves matters, a program may differ from our solver on one board in so many.
   */
  private static final int DIFFERS_ONE_IN = 8;

  /** One more board, and what the program did with it. */
  private record Evidence(Candidate board, TestRun run) {}

  private record Suspect(Mistake mistake, long differences) {}

  private final Tester tester;
  private final Framing framing;
  private final Work work = new Work();
  private final WrongSolvers solvers;
  private final Map<Game<?, ?>, Map<Mistake, Outcome<Optimum>>> answers = new HashMap<>();

  Diagnosis(Tester tester, Framing framing) {
    this.tester = tester;
    this.framing = framing;
    solvers = new WrongSolvers(tester.problem(), work);
  }

  /** Takes a run on one input, whose answer could be read and was wrong. */
  Optional<String> of(TestRun failure) {
    Game<?, ?> game = failure.boards().get(Math.max(0, failure.outputVerdict().board() - 1));
    Candidate failed =
        new Examiner(tester.problem(), work, Examiner.SMALL_BOARD).solve(game.parsedInput());
    if (failed.outcome() instanceof Outcome.Stopped) {
      return Optional.empty();
    }
    List<Mistake> suspects =
        solvers.on(game).mistakes().stream()
            .filter(mistake -> agrees(failure, mistake))
            .limit(MOST_SUSPECTS)
            .toList();
    boolean mayBeLimit =
        failed.cost() > 2
            && (failure.kind() == Verdict.Kind.FALSE_IMPOSSIBLE
                || failure.kind() == Verdict.Kind.WRONG_NUMBER);
    if (suspects.isEmpty() && !mayBeLimit) {
      return Optional.empty();
    }
    List<Evidence> evidence = gather(failed, suspects);
    return suspects.stream()
        .flatMap(mistake -> weigh(mistake, evidence).stream())
        .min(Comparator.comparingLong(Suspect::differences))
        .map(suspect -> suspect.mistake.words())
        .or(
            () ->
                mayBeLimit
                    ? limit(suspects.isEmpty() ? evidence : gather(failed, List.of()))
                    : Optional.empty())
        .map(words -> "your program answers as if " + words);
  }

  /**
   * Runs the program on boards that tell the suspects apart, and on boards of about the same cost.
   */
  private List<Evidence> gather(Candidate failed, List<Mistake> suspects) {
    Inputs inputs = new Inputs(tester.problem(), 1);
    Map<Candidate, List<Boolean>> groups = new HashMap<>();
    Climb climb =
        inputs.climb(
            work,
            (board, parent) -> {
              // A group is of boards that the same suspects fail. With none, the cost alone
              // decides.
              List<Boolean> group =
                  suspects.isEmpty()
                      ? List.of(board.cost() >= failed.cost())
                      : suspects.stream().map(solvers.on(board.game())::catches).toList();
              groups.put(board, group);
              int slot =
                  Math.floorMod(board.input().text().hashCode(), group.contains(true) ? 12 : 3);
              return Map.of(
                  List.of(group, slot, parent.isEmpty(), board.cost() > 0),
                  group.contains(true) ? 0 : -Math.abs(board.cost() - failed.cost()));
            });
    climb.offer(failed.input().text());
    for (int step = 0; step < (suspects.isEmpty() ? 3 : MOST_STEPS); step++) {
      climb.run(STEP_WORK, step == 0 ? 50 : 4);
      if (step > 1
          && climb.best().stream()
                  .filter(board -> groups.getOrDefault(board, List.of()).contains(true))
                  .count()
              >= ENOUGH) {
        break;
      }
    }

    // The groups take turns, so that each is tried even if there is no time for all the boards.
    Map<Object, Integer> sizes = new HashMap<>();
    Map<Candidate, Integer> turns = new LinkedHashMap<>();
    List<Candidate> boards = new ArrayList<>(climb.best());
    Collections.shuffle(boards, new Random(1));
    boards.forEach(board -> turns.put(board, sizes.merge(groups.get(board), 1, Integer::sum)));
    Deadline deadline = new Deadline(MOST_TIME);
    return boards.stream()
        .sorted(Comparator.comparing(turns::get))
        .limit(MOST_BOARDS)
        .takeWhile(board -> deadline.used() < 1)
        .map(board -> new Evidence(board, tester.attempt(List.of(board.input()), framing)))
        .toList();
  }

  private Optional<Suspect> weigh(Mistake mistake, List<Evidence> evidence) {
    List<Evidence> alike = evidence.stream().filter(one -> agrees(one.run, mistake)).toList();
    long wrong = alike.stream().filter(one -> !one.run.passed()).count();
    // A program that never finds a solution agrees with many wrong solvers.
    long right = alike.stream().filter(one -> one.run.passed() && one.board.cost() > 0).count();
    long differences =
        evidence.stream()
            .filter(one -> !alike.contains(one) && output(one.run, mistake).isPresent())
            .count();
    long allowed =
        mistake.dependsOnOrder() ? Math.min(evidence.size() / DIFFERS_ONE_IN, wrong / 3) : 0;
    return wrong >= LEAST_WRONG && right >= LEAST_RIGHT && differences <= allowed
        ? Optional.of(new Suspect(mistake, differences))
        : Optional.empty();
  }

  /** Whether the cost alone says which boards fail, while some boards that pass are as large. */
  private static Optional<String> limit(List<Evidence> evidence) {
    List<Evidence> failed = evidence.stream().filter(one -> !one.run.passed()).toList();
    List<Candidate> passed =
        evidence.stream().filter(one -> one.run.passed()).map(Evidence::board).toList();
    if (failed.size() < LEAST_WRONG
        || passed.size() < LEAST_WRONG
        || failed.stream().map(one -> words(one.run.run().output())).distinct().count() > 1) {
      return Optional.empty();
    }
    Candidate cheapest =
        failed.stream()
            .map(Evidence::board)
            .min(Comparator.comparingLong(Candidate::cost))
            .orElseThrow();
    long highest = passed.stream().mapToLong(Candidate::cost).max().orElseThrow();
    boolean isLimit =
        highest > 1
            && highest < cheapest.cost()
            && passed.stream().anyMatch(board -> board.input().size() >= cheapest.input().size());
    return Optional.of(
            "it had a limit, such as a small infinity or a short array: it is right up to a cost of"
                + " "
                + highest
                + ", and wrong from "
                + cheapest.cost())
        .filter(words -> isLimit);
  }

  /** Of several routes any may be printed, so routes agree if they are wrong in the same way. */
  private boolean agrees(TestRun run, Mistake mistake) {
    Optional<String> ours = output(run, mistake);
    if (ours.isEmpty() || !run.run().ending().isRight()) {
      return false;
    }
    if (!run.boards().get(0).answer().isRoute()) {
      return words(ours.get().getBytes(UTF_8)).equals(words(run.run().output()));
    }
    OutputVerdict verdict = tester.judge(run.boards(), ours.get().getBytes(UTF_8));
    return verdict.verdict().kind() == run.kind()
        && (run.kind() != Verdict.Kind.NOT_BEST
            || verdict.reason().equals(run.outputVerdict().reason()));
  }

  /** What a solver with a mistake prints for the input of a run, unless it cannot run on that. */
  private Optional<String> output(TestRun run, Mistake mistake) {
    List<String> lines = new ArrayList<>();
    for (Game<?, ?> game : run.boards()) {
      Outcome<Optimum> answer =
          answers
              .computeIfAbsent(game, absent -> new HashMap<>())
              .computeIfAbsent(mistake, absent -> solvers.on(game).answer(mistake));
      if (answer instanceof Outcome.Stopped) {
        return Optional.empty();
      }
      lines.addAll(OutputLines.of(game, game.query() + 1, answer));
    }
    return Optional.of(String.join("\n", lines) + "\n");
  }

  private static List<String> words(byte[] output) {
    return List.of(new String(output, UTF_8).strip().split("\\s+", -1));
  }
}
