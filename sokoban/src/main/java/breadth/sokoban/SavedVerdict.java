package breadth.sokoban;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.check.AnswerJudge;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.solve.BestKnown;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.Unproved;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How good the best of the solutions saved under a level is. It rests on a search, and never on
 * what the file says was proved.
 *
 * @param reason in words that are safe to print
 * @param evidence what JSON says besides those
 */
public record SavedVerdict(Status status, String reason, JsonFields evidence) {
  public enum Status {
    BEST("best", "best"),
    LONGER("longer", "longer than the best"),
    UNPROVED("unproved", "not proved"),
    ILLEGAL("illegal", "illegal"),
    NONE("none", "none"),
    INVALID("invalid", "invalid");

    /** In JSON, and for people. */
    public final String key;

    public final String words;

    Status(String key, String words) {
      this.key = key;
      this.words = words;
    }
  }

  public static <B, S> SavedVerdict of(Game<B, S> game, Limits limits, Incumbent incumbent) {
    AnswerJudge<B, S> judge =
        new AnswerJudge<>(game, 1, new Strictness(false, true, limits), incumbent);
    return game.guard(() -> judge(game, judge));
  }

  public static SavedVerdict of(InvalidLevel fault) {
    return new SavedVerdict(Status.INVALID, String.valueOf(fault.getMessage()), new JsonFields());
  }

  private static <B, S> SavedVerdict judge(Game<B, S> game, AnswerJudge<B, S> judge) {
    boolean startsSolved = game.starts().stream().anyMatch(game::isGoal);
    List<Replay<S>> replays =
        (startsSolved ? List.of("") : ((Warehouse) game.board()).saved())
            .stream().map(route -> Replay.of(game, game.starts(), route)).toList();
    if (replays.isEmpty()) {
      String why = OutputLines.whyImpossible(game).map(", and none exists. "::concat).orElse("");
      return new SavedVerdict(Status.NONE, "no solution is saved" + why, new JsonFields());
    }
    Optional<Replay<S>> winner =
        replays.stream()
            .filter(replay -> replay.illegal().isEmpty() && game.isGoal(replay.play().last()))
            .min(Comparator.comparing(replay -> BestKnown.tieBroken(game, replay.play())));
    Verdict verdict = judge.route(winner.orElse(replays.get(0)), List.of()).verdict();
    if (winner.isEmpty()) {
      return new SavedVerdict(
          Status.ILLEGAL, verdict.reason().replaceFirst("^illegal at ", ""), new JsonFields());
    }
    RouteSolution<B, S> saved = new RouteSolution<>(game, winner.get().play());
    JsonFields evidence = saved.evidence();
    if (verdict.isRight()) {
      Score score = BestKnown.tieBroken(game, saved.play());
      return new SavedVerdict(Status.BEST, game.units().thenMoves().describe(score), evidence);
    }
    if (judge.bestRoute() instanceof Outcome.Stopped<?> stop) {
      evidence.with("limit", OutputLines.limit(stop.limit())).with("lowerBound", stop.lowerBound());
      if (verdict.kind() == Verdict.Kind.UNDECIDED) {
        String summary = new Unproved<>(game, saved, stop.lowerBound()).summary();
        return new SavedVerdict(Status.UNPROVED, summary + "; " + OutputLines.why(stop), evidence);
      }
    }
    evidence.with("better", judge.bestKnown().orElseThrow().evidence());
    return new SavedVerdict(Status.LONGER, verdict.reason(), evidence);
  }
}
