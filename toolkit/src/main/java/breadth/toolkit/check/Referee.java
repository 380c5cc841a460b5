package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.builtin.OwnAnswers;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Encoding.Oddity;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.solve.OutputLines;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges an output, one board's answer at a time, by the rules and not by comparing text. */
public final class Referee {
  private final Problem problem;
  private final Lines lines;
  private final Set<Oddity> allowed;
  private final OutputText text;
  private final Alignment alignment;
  private final BitSet judged = new BitSet();
  private final Map<Integer, Verdict> overturned = new HashMap<>();
  private OutputVerdict outputVerdict = new OutputVerdict(Verdict.right(""), 0, 0);
  private int boards;
  private boolean isStrict;
  private OwnAnswers.@Nullable Replies replies;

  public Referee(Problem problem, Lines output) {
    this(problem, output, Set.of());
  }

  /** {@code allowed} is what the output may be odd in, even where it is read as a judge would. */
  public Referee(Problem problem, Lines output, Set<Oddity> allowed) {
    this.allowed = allowed;
    this.problem = problem;
    lines = output;
    text = new OutputText(output);
    alignment = new Alignment(text, this::overturn);
  }

  /**
   * Judges the next answer. Boards count from 1. What follows may still show that an answer which
   * seemed right was not: see {@link #overturned}.
   */
  public <B, S> BoardVerdict<S> judge(int number, Game<B, S> game, Strictness strictness) {
    BoardVerdict<S> boardVerdict = pass(number, game, strictness);
    judged.set(number);
    boards++;
    outputVerdict = outputVerdict.and(boardVerdict.verdict(), number);
    return boardVerdict;
  }

  /** Reads the next answer without counting it in the {@link #verdict}. */
  <B, S> BoardVerdict<S> pass(int number, Game<B, S> game, Strictness strictness) {
    isStrict = !strictness.routesForNumbers();
    text.takeOnlyAsciiSpaces(isStrict);
    try {
      BoardVerdict<S> boardVerdict = game.guard(() -> readAndJudge(number, game, strictness));
      return encodingFault().map(BoardVerdict::<S>of).orElse(boardVerdict);
    } catch (BadInput unreadable) {
      return BoardVerdict.of(unreadable(unreadable));
    }
  }

  /** Passes over whatever the output says of a level that could not be read. */
  public void passInvalid(int number, InvalidLevel level) {
    if (problem.puzzle() instanceof OwnAnswers<?, ?> own) {
      try {
        replies(own).passInvalid(number, level.title());
      } catch (BadInput unreadable) {
        outputVerdict = outputVerdict.and(unreadable(unreadable), 0);
      }
    }
  }

  /** Judges what is left after the last board, and gives any fault that {@link #judge} did not. */
  public Verdict finish() {
    Verdict end;
    try {
      Verdict extra = extra();
      end = encodingFault().orElse(extra);
    } catch (BadInput unreadable) {
      end = unreadable(unreadable);
    }
    outputVerdict = outputVerdict.and(end, 0);
    return overturned.values().stream().findFirst().orElse(end);
  }

  /** Ends the judging before the last board, so that any number of answers may follow. */
  public void stop() {
    alignment.stop();
  }

  /** The first fault in what has been judged. */
  public OutputVerdict outputVerdict() {
    return new OutputVerdict(outputVerdict.verdict(), outputVerdict.board(), boards);
  }

  /** The fault of an answer that seemed right until more of the output had been read. */
  public Optional<Verdict> overturned(int number) {
    return Optional.ofNullable(overturned.get(number));
  }

  private void overturn(Verdict verdict, int number) {
    if (judged.get(number)) {
      overturned.put(number, verdict);
      outputVerdict = outputVerdict.and(verdict, number);
    }
  }

  /** Whether no answer is left. */
  boolean isAtEnd() {
    try {
      return problem.puzzle() instanceof OwnAnswers ? extra().isRight() : alignment.mayBeAtEnd();
    } catch (BadInput unreadable) {
      return false;
    }
  }

  private Verdict extra() {
    return problem.puzzle() instanceof OwnAnswers<?, ?> own
        ? replies(own)
            .extra()
            .map(extra -> Verdict.extra("last answer", extra))
            .orElse(Verdict.right(""))
        : alignment.finish();
  }

  /** A person's editor may save a file in ways that a judge does not read. */
  private Optional<Verdict> encodingFault() {
    return lines.oddities().stream()
        .filter(oddity -> isStrict && !allowed.contains(oddity))
        .findFirst()
        .map(oddity -> new Verdict(Verdict.Kind.MALFORMED, "the output " + oddity.words, ""));
  }

  private <B, S> BoardVerdict<S> readAndJudge(int number, Game<B, S> game, Strictness strictness) {
    if (game.answer().kind() == Answer.Kind.DISTANCES) {
      return alignment.next(number, new TableReader<>(game, text, strictness));
    }
    ClaimJudge<B, S> judge = new ClaimJudge<>(game, number, strictness, new Incumbent());
    if (game.puzzle() instanceof OwnAnswers<B, S> own) {
      return judgeOwn(number, game, own, judge, strictness);
    }
    boolean takesRoute = strictness.routesForNumbers() && game.answer().takesRoute();
    return alignment.next(number, new ClaimReader<>(game, number, text, judge, takesRoute));
  }

  private OwnAnswers.Replies replies(OwnAnswers<?, ?> own) {
    if (replies == null) {
      replies = own.read(lines);
    }
    return replies;
  }

  private <B, S> BoardVerdict<S> judgeOwn(
      int number,
      Game<B, S> game,
      OwnAnswers<B, S> own,
      ClaimJudge<B, S> judge,
      Strictness strictness) {
    OwnAnswers.Reply reply =
        replies(own)
            .to(
                new OwnAnswers.Question(
                    number, game.title(), game.parsedInput(), () -> player(game)));
    reply
        .cutShort()
        .ifPresent(
            board ->
                overturn(
                    new Verdict(
                        Verdict.Kind.UNFINISHED,
                        "the route ends short of a goal, since the line under it is the next"
                            + " level's",
                        ""),
                    board));
    List<OwnAnswers.Saved> answers = reply.answers();
    if (answers.stream().allMatch(OwnAnswers.Silence.class::isInstance)
        && game.starts().stream().anyMatch(game::isGoal)) {
      return BoardVerdict.of(Verdict.right(""));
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
    BoardVerdict<S> first = judge.judge(claim(game, answers.get(0)));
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

  private static <S> BoardVerdict<S> malformed(BoardVerdict<S> first, String reason) {
    return new BoardVerdict<>(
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
        : new Claim.Impossible<>(OutputLines.impossible(game.answer()).outline(0));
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
