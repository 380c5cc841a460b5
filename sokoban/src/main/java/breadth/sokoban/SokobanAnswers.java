package breadth.sokoban;

import breadth.toolkit.builtin.OwnAnswers;
import breadth.toolkit.draw.PushRoutes;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes routes under their levels' titles, and reads them as players keep them. */
interface SokobanAnswers extends OwnAnswers<Warehouse, Position> {
  @Override
  default List<String> write(String route) {
    return List.of(RouteText.counts(PushRoutes.in(route), route.length()), route);
  }

  @Override
  default List<String> frame(int number, Optional<String> title, List<String> answer) {
    List<String> lines = new ArrayList<>();
    lines.add("Level " + number + title.map(text -> ": " + Words.printable(text)).orElse(""));
    lines.addAll(answer);
    lines.add("");
    return lines;
  }

  @Override
  default Replies read(Lines output) {
    return new AnswerSheet(output);
  }
}
