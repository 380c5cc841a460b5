package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import java.util.function.ObjIntConsumer;

/** Reads a judge's fixed words, by the templates in a puzzle's {@link Answer}. */
final class TemplateReader implements OutputReader {
  private final OutputText text;
  private final Alignment alignment;

  TemplateReader(Lines output, ObjIntConsumer<Verdict> blame) {
    text = new OutputText(output);
    alignment = new Alignment(text, blame);
  }

  @Override
  public <B, S> BoardVerdict<S> next(int number, Game<B, S> game, Strictness strictness) {
    text.takeOnlyAsciiSpaces(!strictness.routesForNumbers());
    if (game.answer().kind() == Answer.Kind.DISTANCES) {
      return alignment.next(number, new TableReader<>(game, text, strictness));
    }
    ClaimJudge<B, S> judge = new ClaimJudge<>(game, number, strictness, new Incumbent());
    boolean takesRoute = strictness.routesForNumbers() && game.answer().takesRoute();
    return alignment.next(number, new ClaimReader<>(game, number, text, judge, takesRoute));
  }

  @Override
  public boolean isAtEnd() {
    return alignment.mayBeAtEnd();
  }

  @Override
  public Verdict finish() {
    return alignment.finish();
  }

  @Override
  public void stop() {
    alignment.stop();
  }
}
