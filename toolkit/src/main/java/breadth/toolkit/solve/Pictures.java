package breadth.toolkit.solve;

import breadth.puzzle.Cell;
import breadth.toolkit.builtin.Artwork;
import breadth.toolkit.draw.Picture;
import breadth.toolkit.play.Play;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Boards and routes as text: on the grid where there is one, and else state by state. */
public final class Pictures {
  private static final int WIDEST_NAME = 24;

  private Pictures() {}

  /** The board as it was given. */
  public static List<String> ofBoard(Game<?, ?> game, boolean colour) {
    return game.guard(game::grid)
        .map(grid -> new Picture(grid).lines(colour))
        .orElseGet(() -> game.guard(() -> starts(game)));
  }

  private static <S> List<String> starts(Game<?, S> game) {
    return game.starts().stream().flatMap(start -> game.show(start).stream()).toList();
  }

  /** One state, with its cells marked. */
  public static <S> List<String> ofState(Game<?, S> game, S state, boolean colour) {
    List<String> lines = new ArrayList<>();
    game.grid()
        .map(Picture::new)
        .ifPresent(
            picture -> {
              game.cells(state).forEach(cell -> picture.mark(cell, "(*)", Picture.Tone.SECOND));
              lines.addAll(picture.lines(colour));
            });
    lines.addAll(game.show(state));
    return lines;
  }

  static <B, S> List<String> ofRoute(
      Game<B, S> game, Play<S> play, String route, String cost, boolean colour) {
    Optional<Picture> picture = game.grid().map(Picture::new);
    if (picture.isEmpty()) {
      List<String> lines = steps(game, play);
      lines.add(cost);
      return lines;
    }
    boolean isSpelled = !play.moves().isEmpty();
    String key;
    if (game.puzzle() instanceof Artwork<B, S> artwork) {
      key = artwork.draw(game.board(), play, picture.get());
      isSpelled &= artwork.evidence(game.board(), play, route).asMap().containsKey("route");
    } else {
      key =
          markWay(
              play.states().stream().map(state -> game.cells(state).get(0)).toList(),
              picture.get());
    }
    List<String> lines = picture.get().lines(colour);
    lines.add(cost + (isSpelled ? ": " + Words.printable(route.replace('\n', ' ')) : ""));
    lines.add(key);
    return lines;
  }

  /** Arrows can be followed only along a way that neither jumps nor comes back. */
  private static String markWay(List<Cell> way, Picture picture) {
    boolean isSimple =
        new HashSet<>(way).size() == way.size()
            && IntStream.range(1, way.size())
                .allMatch(step -> Picture.arrow(way.get(step - 1), way.get(step)).isPresent());
    if (!isSimple) {
      picture.markSteps(way.stream().map(List::of).toList());
      return "A number is a step after which the route is on that cell.";
    }
    for (int step = 1; step < way.size(); step++) {
      picture.mark(
          way.get(step - 1),
          Picture.arrow(way.get(step - 1), way.get(step)).orElseThrow(),
          Picture.Tone.ROUTE);
    }
    picture.mark(way.get(way.size() - 1), '*', Picture.Tone.ROUTE);
    picture.markPieces();
    return "Arrows are the route.";
  }

  /** Each move's name, beside the state that it leads to. */
  private static <S> List<String> steps(Game<?, S> game, Play<S> play) {
    List<String> names = new ArrayList<>(List.of("start"));
    play.names().forEach(name -> names.add(names.size() + ". " + Words.printable(name)));
    int width = Math.min(WIDEST_NAME, names.stream().mapToInt(String::length).max().orElse(0));
    List<String> lines = new ArrayList<>();
    for (int step = 0; step < names.size(); step++) {
      List<String> state = game.show(play.after(step));
      for (int row = 0; row < state.size(); row++) {
        lines.add(
            ("%-" + width + "s  %s").formatted(row == 0 ? names.get(step) : "", state.get(row)));
      }
      if (state.size() > 1) {
        lines.add("");
      }
    }
    return lines;
  }
}
