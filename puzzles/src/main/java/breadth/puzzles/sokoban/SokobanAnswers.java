package breadth.puzzles.sokoban;

import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Words;
import breadth.puzzle.override.OwnAnswers;
import breadth.puzzles.common.Pushes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Writes routes under their levels' titles, and reads them as players keep them. */
interface SokobanAnswers extends OwnAnswers<Warehouse, Position> {
  @Override
  default List<String> write(String route) {
    return List.of(
        Words.count(Pushes.in(route), "push") + " in " + Words.count(route.length(), "move"),
        route);
  }

  @Override
  default List<String> frame(int number, Optional<String> title, List<String> answer) {
    List<String> lines = new ArrayList<>();
    lines.add("Level " + number + title.map(text -> ": " + Words.printable(text)).orElse(""));
    lines.addAll(answer);
    lines.add("");
    return lines;
  }

  /** Players keep one solution for each measure, so a level may have several. */
  @Override
  default List<Saved> read(
      Optional<String> title, Lines output, Supplier<Predicate<String>> newGame) {
    SavedRoutes saved = new SavedRoutes(output, title);
    List<Saved> answers = new ArrayList<>();
    for (Optional<String> next = saved.next().or(() -> Optional.of(SavedRoutes.NONE));
        next.isPresent();
        next = saved.another()) {
      answers.add(
          switch (next.get()) {
            case SavedRoutes.NONE -> new Silence(saved.lastSkipped());
            case SavedRoutes.IMPOSSIBLE -> new Impossible();
            default -> new Spelled(whole(next.get(), saved, newGame.get()));
          });
    }
    return answers;
  }

  @Override
  default Optional<String> extra(Lines output) {
    return new SavedRoutes(output, Optional.empty()).next();
  }

  /** A line under a route is more of it, unless the level is solved already. */
  private static String whole(String first, SavedRoutes saved, Predicate<String> isUnfinished) {
    StringBuilder route = new StringBuilder();
    for (Optional<String> more = Optional.of(first);
        more.isPresent();
        more = isUnfinished.test(more.get()) ? saved.continuation() : Optional.empty()) {
      route.append(more.get());
    }
    return route.toString();
  }
}
