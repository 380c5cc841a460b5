package breadth.toolkit.solve;

import breadth.puzzle.Answer;
import breadth.toolkit.play.Score;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a judge's fixed words, from the templates in a puzzle's {@link Answer}. */
final class TemplateWriter implements OutputWriter {
  static final OutputWriter INSTANCE = new TemplateWriter();

  private TemplateWriter() {}

  @Override
  public List<String> solved(Game<?, ?> game, int number, RouteSolution<?, ?> best) {
    AnswerTemplate words = AnswerTemplate.of(game.answer().words());
    // Only a score needs the route to be played.
    return OutputLines.lines(
        words.needsScore()
            ? words.fill(number, best.score(), best.play().moves().size(), best.route())
            : words.fill(number, new Score(0, 0), 0, best.route()));
  }

  @Override
  public List<String> impossible(Game<?, ?> game, int number) {
    return OutputLines.lines(OutputLines.impossible(game.answer()).outline(number));
  }

  /** Keeps the lines that a board's answer has whether or not it is solved, such as its label. */
  @Override
  public List<String> stopped(Game<?, ?> game, int number, List<String> report) {
    List<String> solved =
        OutputLines.lines(AnswerTemplate.of(game.answer().words()).outline(number));
    List<String> lines = new ArrayList<>(impossible(game, number));
    int place = 0;
    while (place < lines.size() - 1 && solved.contains(lines.get(place))) {
      place++;
    }
    lines.remove(place);
    lines.addAll(place, report);
    return lines;
  }

  @Override
  public List<String> invalid(int number, Optional<String> title) {
    return List.of("Invalid");
  }

  @Override
  public Optional<String> template(Answer answer) {
    return Optional.of(answer.words());
  }
}
