package breadth.toolkit.generate;

import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.Part;
import breadth.puzzle.input.Sketch;
import breadth.puzzle.override.Play;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Makes a failing file smaller for as long as it still fails: fewer boards, then shorter lists and
 * sides, then simpler cells, numbers and words. Each kind of cut is tried in large pieces first.
 */
public final class Shrinker {
  private final Problem problem;
  private final Predicate<List<Sketch>> stillFails;
  private final BooleanSupplier hasTime;
  private final boolean keepsPromises;
  private final int leastBoards;
  private List<Sketch> boards;

  /**
   * How many smaller files have been kept, and how many had been when nothing more could be cut.
   */
  private int changes;

  private int stuckAt = -1;

  /** Only valid files are tried, and if this one keeps the judge's promises then so do they. */
  public Shrinker(
      Problem problem,
      List<Sketch> boards,
      Predicate<List<Sketch>> stillFails,
      BooleanSupplier hasTime) {
    this.problem = problem;
    this.boards = boards;
    this.stillFails = stillFails;
    this.hasTime = hasTime;
    keepsPromises =
        boards.stream()
            .allMatch(board -> problem.read(board.text()).stream().allMatch(Shrinker::isPromised));
    leastBoards = Math.max(1, Math.min(boards.size(), problem.framing().leastBoards()));
  }

  /** {@code suspect} is the place of the input that failed, from 1, or 0 if that is not known. */
  public List<Sketch> shrink(int suspect) {
    if (suspect > 0 && !keepFile(List.of(boards.get(suspect - 1)))) {
      keepFile(boards.subList(0, suspect));
    }
    shrinkUntilStuck();
    // Playing a move and simplifying a word could undo each other for ever, so this is done once.
    for (int i = 0; i < boards.size(); i++) {
      playOn(problem.read(boards.get(i).text()).get(0), i);
    }
    shrinkUntilStuck();
    return boards;
  }

  private void shrinkUntilStuck() {
    while (stuckAt != changes && hasTime.getAsBoolean()) {
      stuckAt = changes;
      Cuts.tryRuns(() -> boards.size(), hasTime, (from, count) -> keepFile(without(from, count)));
      for (int i = 0; i < boards.size(); i++) {
        // Lists first, since each cut there saves the work on all that it held.
        for (boolean lists : List.of(true, false)) {
          List<Part> parts = boards.get(i).allParts();
          for (int place = 0; place < parts.size() && hasTime.getAsBoolean(); place++) {
            int before = changes;
            if (parts.get(place) instanceof Part.Items == lists) {
              shrinkPart(i, place);
            }
            parts = changes == before ? parts : boards.get(i).allParts();
          }
        }
      }
    }
  }

  private void shrinkPart(int i, int place) {
    new PartShrinker(() -> boards.get(i), place, versions -> keep(i, versions), hasTime).shrink();
  }

  /** A position that is a word has no parts to cut, but one nearer the goal is simpler. */
  private <S> void playOn(Game<?, S> game, int i) {
    if (game.sketch().allParts().stream().anyMatch(part -> part instanceof Part.Word)
        && game.answer().needsGoal()
        && Solver.route(game, Constraints.LIMITS)
            instanceof Outcome.Found<? extends RouteSolution<?, S>> found) {
      Play<S> play = found.value().play();
      boolean kept = false;
      for (int steps = play.moves().size(); steps > 0 && !kept && hasTime.getAsBoolean(); steps--) {
        kept =
            Restart.from(problem, game, play.after(steps))
                .map(later -> keep(i, List.of(later.sketch())))
                .orElse(false);
      }
    }
  }

  /** Tries the first of these versions of a board that is valid. */
  private boolean keep(int i, List<Sketch> versions) {
    Optional<Sketch> valid =
        versions.stream().flatMap(version -> reread(version).stream()).findFirst();
    List<Sketch> changed = new ArrayList<>(boards);
    valid.ifPresent(board -> changed.set(i, board));
    return valid.isPresent() && keepFile(changed);
  }

  /** With the ranges that now hold. Empty unless it is one board that reads as it was meant. */
  private Optional<Sketch> reread(Sketch version) {
    try {
      List<Game<?, ?>> games = problem.read(version.text());
      boolean isValid =
          !games.isEmpty()
              && kinds(games.get(0).sketch()).equals(kinds(version))
              && (!keepsPromises || games.stream().allMatch(Shrinker::isPromised));
      return isValid ? Optional.of(games.get(0).sketch()) : Optional.empty();
    } catch (BadInput invalid) {
      return Optional.empty();
    }
  }

  private static List<Class<?>> kinds(Sketch sketch) {
    return sketch.allParts().stream().<Class<?>>map(Part::getClass).toList();
  }

  private static boolean isPromised(Game<?, ?> game) {
    return Constraints.broken(game).isEmpty();
  }

  private boolean keepFile(List<Sketch> smaller) {
    boolean kept = smaller.size() >= leastBoards && stillFails.test(smaller);
    if (kept) {
      boards = smaller;
      changes++;
    }
    return kept;
  }

  private List<Sketch> without(int from, int count) {
    List<Sketch> rest = new ArrayList<>(boards);
    rest.subList(from, from + count).clear();
    return rest;
  }
}
