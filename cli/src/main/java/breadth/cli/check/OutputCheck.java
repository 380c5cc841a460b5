package breadth.cli.check;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.Selection;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Encoding.Oddity;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Lines;
import breadth.toolkit.check.PickedBoards;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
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
  Ruling judge(CaseReader<Game<?, ?>> boards, String path, Consumer<InvalidLevel> invalid) {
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
  private Ruling judge(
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
        if (referee.ruling().isOpen()) {
          referee.judge(boards.number(), game, strictness);
        }
      } catch (InvalidLevel level) {
        invalid.accept(level);
        referee.passInvalid(boards.number(), level);
      }
    }
    if (referee.ruling().isOpen()) {
      end.accept(referee);
    }
    return referee.ruling();
  }
}
