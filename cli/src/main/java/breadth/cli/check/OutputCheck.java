package breadth.cli.check;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.Selection;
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

/**
 * Judges one file of answers, for the boards that {@code --case} picks.
 *
 * @param input the path of the boards
 * @param allowed what the file may be odd in, even under a judge's rules
 */
record OutputCheck(
    Arguments arguments,
    String input,
    Strictness strictness,
    Set<Oddity> allowed,
    Console console) {

  /** {@code invalid} is told of each level that cannot be read, and the others are judged. */
  OutputVerdict judge(CaseReader<Game<?, ?>> boards, String path, Consumer<InvalidLevel> invalid) {
    Problem problem = arguments.problem();
    Selection<Game<?, ?>> all = new Selection<>(boards, InputFile.nameOf(input), arguments);
    if (!arguments.has("case")) {
      try (InputFile output = new InputFile(path, console)) {
        return judge(all, new Referee(problem, output.lines(), allowed), Referee::finish, invalid);
      }
    }
    byte[] output = InputFile.bytes(path, console);
    PickedBoards picked =
        new PickedBoards(
            boards,
            all::picks,
            all.last(),
            () -> new Referee(problem, Lines.of(InputFile.nameOf(path), output), allowed),
            strictness,
            false);
    return judge(all.from(picked), picked.referee(), Referee::stop, invalid);
  }

  /** The whole input is read, since a fault in it outweighs a wrong answer. */
  private OutputVerdict judge(
      Selection<Game<?, ?>> boards,
      Referee referee,
      Consumer<Referee> end,
      Consumer<InvalidLevel> invalid) {
    while (true) {
      try {
        Game<?, ?> game = boards.next();
        if (game == null) {
          break;
        }
        if (referee.outputVerdict().isOpen()) {
          referee.judge(boards.number(), game, strictness);
        }
      } catch (InvalidLevel level) {
        invalid.accept(level);
        referee.passInvalid(boards.number(), level);
      }
    }
    if (referee.outputVerdict().isOpen()) {
      end.accept(referee);
    }
    return referee.outputVerdict();
  }
}
