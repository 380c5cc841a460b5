package breadth.toolkit.analyze;

import breadth.search.Distances;
import breadth.search.Farthest;
import breadth.search.GoalDistances;
import breadth.search.Limits;
import breadth.search.Route;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.Restart;
import breadth.toolkit.play.Score;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Units;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Pictures;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the reachable position that is farthest from a win, and writes it as a level. */
record HardestStart<B, S>(Problem problem, Game<B, S> game, Units units, Limits limits) {
  /**
   * About how many cells may be written, in all, in search of a position that an input can hold.
   */
  private static final int MOST_WRITING = 2_000_000;

  private static final int LEAST_CANDIDATES = 20;
  private static final int MOST_CANDIDATES = 2000;
  private static final int MOST_MISSES = 30;

  /** Where there is no goal, the position that is farthest from the starts. */
  Optional<Start> fromStarts(Distances<S> all) {
    Farthest<S> farthest = all.farthest();
    return farthest.states().stream()
        .findFirst()
        .map(state -> start(Start.Kind.FARTHEST, state, score(farthest), Optional.empty()));
  }

  /** The hardest, if any position can be won; and another, if only that could be written. */
  List<Start> fromWin(GoalDistances<S> toWin, boolean hasSecondCosts) {
    Farthest<S> farthest = toWin.farthest();
    if (farthest.states().isEmpty()) {
      return List.of();
    }
    List<Start> starts =
        new ArrayList<>(
            List.of(
                start(
                    Start.Kind.HARDEST,
                    farthest.states().get(0),
                    score(farthest),
                    Optional.empty())));
    int most =
        (int)
            Math.max(
                LEAST_CANDIDATES,
                Math.min(MOST_CANDIDATES, MOST_WRITING / (game.parsedInput().size() + 1)));
    Map<S, Score> candidates = new LinkedHashMap<>();
    farthest.states().stream().limit(most).forEach(state -> candidates.put(state, score(farthest)));
    // Only a whole route tells a second cost, and routes may be very long.
    long steps = 0;
    for (Iterator<S> states = toWin.hardest(most).iterator();
        states.hasNext() && steps < MOST_WRITING; ) {
      S state = states.next();
      Optional<Route<S>> route = hasSecondCosts ? toWin.routeFrom(state) : Optional.empty();
      steps += route.map(found -> found.states().size()).orElse(0);
      candidates.putIfAbsent(
          state,
          new Score(toWin.from(state).orElseThrow(), route.map(Route::secondCost).orElse(0L)));
    }
    int misses = 0;
    for (Map.Entry<S, Score> candidate :
        candidates.entrySet().stream()
            .sorted(Map.Entry.<S, Score>comparingByValue().reversed())
            .toList()) {
      S state = candidate.getKey();
      Score score = candidate.getValue();
      limits.check(0);
      Optional<Game<?, ?>> level = Restart.from(problem, game, state);
      // One that starts from only a part of the state may be as hard, but that is a gamble.
      if (level.isEmpty()
          || (misses >= MOST_MISSES && !level.get().starts().equals(List.of(state)))) {
        continue;
      }

      if (Solver.result(level.get(), limits)
          .answer()
          .map(Optimum::score)
          .equals(Optional.of(score))) {
        if (score.equals(score(farthest))) {
          starts.clear();
        }
        starts.add(
            start(
                starts.isEmpty() ? Start.Kind.HARDEST : Start.Kind.WRITABLE,
                state,
                score,
                Optional.of(Inputs.file(problem.framing(), List.of(level.get().parsedInput())))));
        break;
      }
      if (++misses == 2 * MOST_MISSES) {
        break;
      }
    }
    return starts;
  }

  private Start start(Start.Kind kind, S state, Score score, Optional<String> input) {
    return new Start(
        kind,
        game.units().fields(score),
        units.describe(score),
        game.describe(state),
        input.isPresent() ? List.of() : Pictures.ofState(game, state, false),
        input);
  }

  private static Score score(Farthest<?> farthest) {
    return new Score(farthest.cost(), farthest.secondCost());
  }
}
