package breadth.toolkit.generate;

import breadth.puzzle.Answer;
import breadth.puzzle.Trap;
import breadth.puzzle.override.Incumbent;
import breadth.search.Outcome;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Solver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/**
 * The kinds of input that a puzzle has, and one try at making each: those that are derived from its
 * format, and its own traps.
 */
final class Kinds {
  static final String RANDOM = "random";
  static final String OPEN = "open";
  static final String MAZE = "maze";
  static final String LONGEST = "longest";
  static final String UNSOLVABLE = "unsolvable";

  private static final String TOO_HARD = "its boards are too hard to solve";

  /** What a try is taken to cost, besides its size. A puzzle's own may do any amount of work. */
  static final long TRAP_WORK = 50_000;

  private static final long DRAFT_WORK = 200;
  private static final long SOLVING_WORK = 2000;

  /** For each state that a search settles. */
  private static final long SEARCHING_WORK = 2;

  /** The longest input is the best of this many, or of as many as this much work allows. */
  private static final int MOST_CANDIDATES = 40;

  private static final long LONGEST_WORK = 100_000;

  private final Problem problem;
  private final Random random;
  private final Omissions omissions;
  private final Map<String, Trap> traps = new TreeMap<>();
  private final Map<String, Trap> extras = new TreeMap<>();
  private final boolean isMazy;

  /** A rough count of what has been tried, so that trying can end at the same point everywhere. */
  long work;

  /** Why the last try that failed did so. */
  String failure = "";

  Kinds(Problem problem, FormatShape shape, Random random, Omissions omissions) {
    this.problem = problem;
    this.omissions = omissions;
    this.random = random;
    traps.putAll(problem.guard(problem.puzzle()::traps));
    if (problem.puzzle() instanceof BuiltIn<?, ?> builtIn) {
      extras.putAll(builtIn.extras());
    }
    // A puzzle that makes its own random boards knows of some rule that the format does not show.
    isMazy = shape.hasWalls() && !traps.containsKey(RANDOM);
  }

  /** Those that a judge's file may hold, given what it asks of one board. */
  List<String> names(Answer answer) {
    boolean hasCost = answer.kind() != Answer.Kind.DISTANCES;
    Set<String> names = new LinkedHashSet<>(List.of(RANDOM, OPEN, MAZE, LONGEST, UNSOLVABLE));
    names.removeIf(
        name ->
            isDerived(name)
                && switch (name) {
                  case OPEN, MAZE -> !isMazy;
                  case LONGEST -> !hasCost;
                  case UNSOLVABLE -> !hasCost || answer.impossible().isEmpty();
                  default -> false;
                });
    names.addAll(traps.keySet());
    return List.copyOf(names);
  }

  Set<String> extras() {
    return extras.keySet();
  }

  boolean isDerived(String kind) {
    return !traps.containsKey(kind) && !extras.containsKey(kind);
  }

  /** One valid input's boards, or none if this try failed. */
  List<Game<?, ?>> attempt(String kind, InputSize size) {
    Trap trap = traps.getOrDefault(kind, extras.get(kind));
    if (trap != null) {
      work += TRAP_WORK;
      failure = "";
      return valid(problem.guard(() -> trap.make(size.canvas(random))));
    }
    return switch (kind) {
      case OPEN -> draft(Terrain.OPEN, size);
      case MAZE -> draft(Terrain.MAZE, size);
      case LONGEST -> longest(size);
      case UNSOLVABLE -> unsolvable(size);
      default -> draft(Terrain.RANDOM, size);
    };
  }

  private List<Game<?, ?>> longest(InputSize size) {
    List<Game<?, ?>> best = List.of();
    long longest = -1;
    long began = work;
    for (int i = 0; i < MOST_CANDIDATES && (i < 2 || work - began < LONGEST_WORK); i++) {
      List<Game<?, ?>> games =
          isMazy && i % 2 == 0 ? draft(Terrain.SNAKE, size) : attempt(RANDOM, size);
      if (!games.isEmpty()
          && solve(games.get(0)) instanceof Outcome.Found<Optimum> found
          && found.value().score().cost() > longest) {
        longest = found.value().score().cost();
        best = games;
      }
    }
    return best;
  }

  private List<Game<?, ?>> unsolvable(InputSize size) {
    List<Game<?, ?>> games =
        isMazy && random.nextBoolean() ? draft(Terrain.BLOCKED, size) : attempt(RANDOM, size);
    return !games.isEmpty() && solve(games.get(0)) instanceof Outcome.Unreachable
        ? games
        : List.of();
  }

  long workToSolve(ParsedInput board) {
    long began = work;
    solve(problem.read(board.text()).get(0));
    return work - began;
  }

  private Outcome<Optimum> solve(Game<?, ?> game) {
    Incumbent progress = new Incumbent();
    Outcome<Optimum> outcome = Solver.result(game, Constraints.LIMITS, progress);
    work += SOLVING_WORK + SEARCHING_WORK * progress.states();
    failure = outcome instanceof Outcome.Stopped ? TOO_HARD : "";
    return outcome;
  }

  private List<Game<?, ?>> draft(Terrain terrain, InputSize size) {
    RandomInput randomInput = new RandomInput(size, terrain, random, RandomInput.NO_PROBE);
    Optional<ParsedInput> draft = problem.guard(() -> randomInput.draft(problem.puzzle().input()));
    work += DRAFT_WORK + randomInput.work();
    failure = randomInput.broken;
    return valid(draft.map(ParsedInput::text).orElse(""));
  }

  private List<Game<?, ?>> valid(String text) {
    work += text.length();
    if (text.isBlank()) {
      return List.of();
    }
    try {
      List<Game<?, ?>> games = problem.read(text);
      if (games.stream().filter(game -> game.query() == 0).count() != 1) {
        failure = "it is not one board";
        return List.of();
      }
      for (Game<?, ?> game : games) {
        Optional<String> broken = Constraints.brokenWithoutSearch(game);
        if (broken.isPresent()) {
          work += game.answer().impossible().isEmpty() ? 10 * SOLVING_WORK : 0;
          failure = "expected " + broken.get();
          return List.of();
        }
      }
      return havePromisedAnswers(games) ? games : List.of();
    } catch (BadInput invalid) {
      failure = String.valueOf(invalid.getMessage());
      return List.of();
    }
  }

  /** Here the rules decide which inputs are used, so what they keep and drop is recorded. */
  private boolean havePromisedAnswers(List<Game<?, ?>> games) {
    List<Game<?, ?>> promised =
        games.stream().filter(game -> Constraints.promisedAnswer(game).isPresent()).toList();
    for (Game<?, ?> game : promised) {
      Outcome<Optimum> outcome = Constraints.answer(game, Constraints.LIMITS);
      if (!(outcome instanceof Outcome.Found)) {
        boolean isTooHard = outcome instanceof Outcome.Stopped;
        omissions.drop(game.parsedInput(), isTooHard);
        work += 10 * SOLVING_WORK;
        failure =
            isTooHard ? TOO_HARD : "expected " + Constraints.promisedAnswer(game).orElseThrow();
        return false;
      }
    }
    if (!promised.isEmpty()) {
      omissions.keep(promised.get(0).parsedInput());
    }
    return true;
  }
}
