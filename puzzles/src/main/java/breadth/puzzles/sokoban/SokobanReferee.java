package breadth.puzzles.sokoban;

import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Referee;
import breadth.puzzles.check.Score;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.input.Words;
import breadth.puzzles.sokoban.solver.Measure;
import breadth.search.Outcome;
import java.util.Optional;

/** Replays a route, then asks whether it is optimal. */
record SokobanReferee(Sokoban puzzle) implements Referee<Warehouse> {
  @Override
  public Verdict judge(int number, Warehouse level, Answers answers, Standard standard) {
    if (new Game(level).isSolved()) {
      return Verdict.right("");
    }
    SavedRoutes saved = new SavedRoutes(answers.lines(), level.title());
    Verdict verdict = judge(level, saved.next().orElse(""), saved, standard);
    // Players keep one solution for each measure. It is enough that one is optimal in this.
    for (Optional<String> other = saved.another(); other.isPresent(); other = saved.another()) {
      Verdict second = verdict.isRight() ? verdict : judge(level, other.get(), saved, standard);
      verdict = second.isRight() ? second : verdict;
    }
    return verdict;
  }

  private Verdict judge(Warehouse level, String theirs, SavedRoutes saved, Standard standard) {
    if (theirs.isEmpty() || theirs.equals(SavedRoutes.NONE)) {
      return new Verdict(
          Kind.MISSING, "the output has no route for this level" + saved.lastSkipped(), "");
    }
    if (theirs.equals(SavedRoutes.IMPOSSIBLE)) {
      return judgeImpossible(best(level, standard));
    }
    Game game = new Game(level);
    StringBuilder route = new StringBuilder(theirs);
    for (int i = 0; i < route.length(); i++) {
      Optional<String> fault = game.step(route.charAt(i));
      if (fault.isPresent()) {
        String reason = "illegal at step " + (i + 1) + ": '" + route.charAt(i) + "' " + fault.get();
        return new Verdict(Kind.ILLEGAL, reason, route.toString());
      }
      // A line under a route is more of it, unless the level is solved already.
      if (i == route.length() - 1 && !game.isSolved()) {
        saved.continuation().ifPresent(route::append);
      }
    }
    if (!game.isSolved()) {
      String left = level.stranded() ? "a box" : Words.count(game.boxesOffGoal(), "box");
      return new Verdict(
          Kind.UNFINISHED, "the route leaves " + left + " off the goals", game.route());
    }
    return compare(game.route(), best(level, standard), standard);
  }

  @Override
  public Verdict finish(Answers answers) {
    return new SavedRoutes(answers.lines(), Optional.empty())
        .next()
        .map(
            extra ->
                new Verdict(
                    Kind.EXTRA,
                    "the output has more answers than there are levels to solve: "
                        + Words.quote(extra),
                    extra))
        .orElse(Verdict.right(""));
  }

  private Outcome<String> best(Warehouse level, Standard standard) {
    return puzzle.route(level, standard.limits().startingNow());
  }

  private static Verdict judgeImpossible(Outcome<String> best) {
    String theirs = SavedRoutes.IMPOSSIBLE;
    return best.answer()
        .map(
            route ->
                new Verdict(
                    Kind.FALSE_IMPOSSIBLE,
                    "the output is 'Impossible', but it can be done with " + Score.of(route),
                    theirs))
        .orElse(Verdict.right(theirs));
  }

  private Verdict compare(String route, Outcome<String> outcome, Standard standard) {
    Score theirs = Score.of(route);
    if (outcome instanceof Outcome.Stopped<String> stopped) {
      String reason =
          "solves with "
              + theirs
              + ", but the search for the optimum stopped; lower bound "
              + stopped.lowerBound();
      return new Verdict(Kind.UNDECIDED, reason, route);
    }
    Score best = Score.of(outcome.orElseThrow());
    boolean morePushes = theirs.pushes() > best.pushes();
    boolean moreMoves = theirs.moves() > best.moves();
    // Under "moves", a route with the fewest is optimal whatever it pushes.
    boolean inPushes = puzzle.measure() != Measure.MOVES && morePushes;
    if (inPushes || (puzzle.measure() != Measure.PUSHES && moreMoves)) {
      return new Verdict(
          Kind.NOT_BEST, "solves, but not optimal: " + theirs.shortOf(best, inPushes), route);
    }
    if (standard.exact() && !route.equals(outcome.orElseThrow())) {
      return new Verdict(
          Kind.OTHER_BEST,
          "optimal, but not the route that solve prints: " + outcome.orElseThrow(),
          route);
    }
    return Verdict.right(route);
  }
}
