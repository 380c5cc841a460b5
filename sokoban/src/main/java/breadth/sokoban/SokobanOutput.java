package breadth.sokoban;

import breadth.puzzle.Answer;
import breadth.toolkit.check.OutputFormat;
import breadth.toolkit.check.OutputReader;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.draw.PushRoutes;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.RouteSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** Writes routes under their levels' titles, and reads them as players keep them. */
interface SokobanOutput extends OutputFormat {
  String IMPOSSIBLE = "Impossible";

  /** The counts, and then the route. */
  static List<String> linesOf(String route) {
    return List.of(RouteText.counts(PushRoutes.in(route), route.length()), route);
  }

  @Override
  default List<String> solved(Game<?, ?> game, int number, RouteSolution<?, ?> best) {
    return labelled(number, game.title(), linesOf(best.route()));
  }

  @Override
  default List<String> impossible(Game<?, ?> game, int number) {
    return labelled(number, game.title(), List.of(IMPOSSIBLE));
  }

  @Override
  default List<String> stopped(Game<?, ?> game, int number, List<String> report) {
    return labelled(number, game.title(), report);
  }

  @Override
  default List<String> invalid(int number, Optional<String> title) {
    return labelled(number, title, List.of("Invalid"));
  }

  @Override
  default Optional<String> template(Answer answer) {
    return Optional.empty();
  }

  @Override
  default Optional<String> noteOnImpossible(Game<?, ?> game) {
    return OutputLines.whyImpossible(game);
  }

  @Override
  default OutputReader answersIn(Lines output, ObjIntConsumer<Verdict> blame) {
    return new SokobanOutputReader(output, blame);
  }

  private static List<String> labelled(int number, Optional<String> title, List<String> answer) {
    List<String> lines = new ArrayList<>();
    lines.add("Level " + number + title.map(text -> ": " + Words.printable(text)).orElse(""));
    lines.addAll(answer);
    lines.add("");
    return lines;
  }
}
