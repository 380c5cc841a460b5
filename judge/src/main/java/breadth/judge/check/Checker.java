package breadth.judge.check;

import breadth.toolkit.batch.BoardNumbers;
import breadth.toolkit.batch.Selection;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.PickedBoards;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Encoding.Oddity;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Judges one file of answers.
 *
 * <pre>{@code
 * Checker checker = new Checker(problem, BoardNumbers.ALL, Strictness.JUDGE, Set.of());
 * OutputVerdict verdict =
 *     checker.judge(
 *         "01.in",
 *         problem.reader(Lines.of("01.in", input)),
 *         () -> Lines.of("01.out", output),
 *         invalid -> System.err.println(invalid.getMessage()));
 * }</pre>
 *
 * @param wanted the boards whose answers are judged
 * @param allowed what the file may be odd in, even under a judge's rules
 */
public record Checker(
    Problem problem, BoardNumbers wanted, Strictness strictness, Set<Oddity> allowed) {
  /** The jury's file need only be right, whichever best route it has and however it was saved. */
  public Checker forJury() {
    Strictness lenient = new Strictness(false, strictness.routesForNumbers(), strictness.limits());
    return new Checker(problem, wanted, lenient, Set.of(Oddity.values()));
  }

  /**
   * Returns the output's first fault, if it has one.
   *
   * @param input the name of the boards' file
   * @param output gives the output from its start. If all boards are wanted, it is asked only once
   * @param invalid is told of each level that cannot be read, and the others are judged
   */
  public OutputVerdict judge(
      String input,
      CaseReader<Game<?, ?>> boards,
      Supplier<Lines> output,
      Consumer<InvalidLevel> invalid) {
    Selection<Game<?, ?>> chosen = new Selection<>(boards, input, wanted);
    Supplier<Referee> fromTheTop = () -> new Referee(problem, output.get(), allowed);
    if (wanted.isAll()) {
      Referee referee = fromTheTop.get();
      return judge(chosen, referee, referee::finish, invalid);
    }
    PickedBoards picked =
        new PickedBoards(boards, wanted::contains, wanted.last(), fromTheTop, strictness, false);
    return judge(chosen.from(picked), picked.referee(), picked::finish, invalid);
  }

  /** The whole input is read, since a fault in it outweighs a wrong answer. */
  private OutputVerdict judge(
      Selection<Game<?, ?>> boards, Referee referee, Runnable end, Consumer<InvalidLevel> invalid) {
    while (true) {
      try {
        Game<?, ?> game = boards.next();
        if (game == null) {
          break;
        }
        if (referee.needsMore()) {
          referee.judge(boards.number(), game, strictness);
        }
      } catch (InvalidLevel level) {
        invalid.accept(level);
        referee.passInvalid(boards.number(), level);
      }
    }
    if (referee.needsMore()) {
      end.run();
    }
    return referee.outputVerdict();
  }
}
