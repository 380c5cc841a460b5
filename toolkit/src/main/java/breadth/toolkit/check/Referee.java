package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Words;
import breadth.puzzle.override.Incumbent;
import breadth.puzzle.override.OwnAnswers;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.solve.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges an output, one board's answer at a time, by the rules and not by comparing text. */
public final class Referee {
  private final Problem problem;
  private final Lines lines;
  private final OutputText text;

  /** Whether the last answer was such that it is not sure where the next begins. */
  private boolean isLost;

  private boolean lastTookNoMoves;
  private OwnAnswers.@Nullable Replies replies;

  public Referee(Problem problem, Lines output) {
    this.problem = problem;
    lines = output;
    text = new OutputText(output);
  }

  /**
   * Reads the whole of one board's answer, and only then searches for the right one, so that a
   * search that stops leaves the output in step. Boards count from 1.
   */
  public <B, S> Judgement<S> judge(int number, Game<B, S> game, Strictness strictness) {
    text.takeOnlyAsciiSpaces(!strictness.routesForNumbers());
    try {
      return game.guard(() -> readAndJudge(number, game, strictness));
    } catch (BadInput unreadable) {
      return Judgement.of(unreadable(unreadable));
    }
  }

  /** Judges whatever follows the last board's answer. */
  public Verdict finish() {
    try {
      String extra = extra();
      return extra.isEmpty() || isLost
          ? Verdict.right("")
          : new Verdict(
              Verdict.Kind.EXTRA,
              "the output goes on after the last answer"
                  + (lastTookNoMoves ? ", which takes no moves: " : ": ")
                  + Words.quote(extra),
              extra);
    } catch (BadInput unreadable) {
      return unreadable(unreadable);
    }
  }

  /** Whether no answer is left. */
  boolean isAtEnd() {
    try {
      return extra().isEmpty();
    } catch (BadInput unreadable) {
      return false;
    }
  }

  private String extra() {
    return problem.puzzle() instanceof OwnAnswers<?, ?> own
        ? replies(own).extra().orElse("")
        : text.nextWord();
  }

  private <B, S> Judgement<S> readAndJudge(int number, Game<B, S> game, Strictness strictness) {
    if (game.answer().kind() == Answer.Kind.DISTANCES) {
      return Judgement.of(TableJudge.judge(game, text, strictness.limits().startingNow()));
    }
    ClaimJudge<B, S> judge = new ClaimJudge<>(game, number, strictness, new Incumbent());
    if (game.puzzle() instanceof OwnAnswers<B, S> own) {
      return judgeOwn(number, game, own, judge, strictness);
    }
    ClaimReader<S> reader = new ClaimReader<>(game, number, text);
    boolean takesRoute = strictness.routesForNumbers() && game.answer().takesRoute();
    if (isLost) {
      reader.findStart(takesRoute);
    }
    Judgement<S> judgement = judge.judge(reader.read(takesRoute));
    lastTookNoMoves =
        judgement.replay().filter(replay -> replay.play().moves().isEmpty()).isPresent();
    Verdict.Kind kind = judgement.verdict().kind();
    isLost = kind == Verdict.Kind.MALFORMED || kind == Verdict.Kind.ILLEGAL;
    return judgement;
  }

  private OwnAnswers.Replies replies(OwnAnswers<?, ?> own) {
    if (replies == null) {
      replies = own.read(lines);
    }
    return replies;
  }

  private <B, S> Judgement<S> judgeOwn(
      int number,
      Game<B, S> game,
      OwnAnswers<B, S> own,
      ClaimJudge<B, S> judge,
      Strictness strictness) {
    OwnAnswers.Reply reply =
        replies(own)
            .to(new OwnAnswers.Question(number, game.title(), game.sketch(), () -> player(game)));
    List<OwnAnswers.Saved> answers = reply.answers();
    if (answers.stream().allMatch(OwnAnswers.Silence.class::isInstance)
        && game.starts().stream().anyMatch(game::isGoal)) {
      return Judgement.of(Verdict.right(""));
    }
    // Players keep a route for each measure. A program, which is held to the judge's form, gets one
    // try.
    if (reply.isUnderBoard()
        && strictness.routesForNumbers()
        && answers.stream().allMatch(OwnAnswers.Spelled.class::isInstance)) {
      return answers.stream()
          .map(saved -> judge.judge(claim(game, saved)))
          .min(Comparator.comparingInt(one -> distanceFromRight(one.verdict())))
          .orElseThrow();
    }
    Judgement<S> first = judge.judge(claim(game, answers.get(0)));
    Verdict.Kind kind = first.verdict().kind();
    if (kind != Verdict.Kind.RIGHT && kind != Verdict.Kind.UNDECIDED) {
      return first;
    }
    if (answers.size() > 1) {
      return malformed(
          first, "the output has " + answers.size() + " answers for this level, expected one");
    }
    List<String> truth =
        first.replay().map(replay -> own.write(game.spell(replay.play()))).orElse(List.of());
    String real = truth.isEmpty() ? "it gives no route" : "its own route takes " + truth.get(0);
    return reply.remarks().stream()
        .filter(remark -> !truth.contains(remark))
        .findFirst()
        .map(remark -> malformed(first, "the output says " + Words.quote(remark) + ", but " + real))
        .orElse(first);
  }

  private static <S> Judgement<S> malformed(Judgement<S> first, String reason) {
    return new Judgement<>(
        new Verdict(Verdict.Kind.MALFORMED, reason, first.verdict().answer()), first.replay());
  }

  private static int distanceFromRight(Verdict verdict) {
    return switch (verdict.kind()) {
      case RIGHT -> 0;
      case UNDECIDED -> 1;
      case NOT_BEST -> 2;
      default -> 3;
    };
  }

  private static <S> Claim<S> claim(Game<?, S> game, OwnAnswers.Saved saved) {
    if (saved instanceof OwnAnswers.Spelled spelled) {
      return new Claim.Steps<>(Replay.of(game, game.starts(), spelled.route()), List.of());
    }
    return saved instanceof OwnAnswers.Silence silence
        ? new Claim.Faulty<>(
            new Verdict(
                Verdict.Kind.MISSING,
                "the output has no route for this level" + silence.hint(),
                ""))
        : new Claim.Impossible<>(Wording.impossible(game.answer()).outline(0));
  }

  /** Plays on with each piece of a route that it is given. */
  private static <S> Function<String, OwnAnswers.Progress> player(Game<?, S> game) {
    List<S> position = new ArrayList<>(game.starts());
    return steps -> {
      Replay<S> replay = Replay.of(game, position, steps);
      position.clear();
      position.add(replay.play().last());
      if (replay.illegal().isPresent()) {
        return OwnAnswers.Progress.ILLEGAL;
      }
      return game.isGoal(position.get(0))
          ? OwnAnswers.Progress.WON
          : OwnAnswers.Progress.UNFINISHED;
    };
  }

  private static Verdict unreadable(BadInput problem) {
    return new Verdict(Verdict.Kind.MALFORMED, String.valueOf(problem.getMessage()), "");
  }
}
