package breadth.viewer.recording;

import breadth.puzzle.Cell;
import breadth.toolkit.draw.Places;
import breadth.toolkit.rules.Game;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How the states of a puzzle with no artwork appear: as places on its grid, and as text. */
record StateDisplay<S>(Game<?, S> game, Places places) {
  static final int NOWHERE = -1;

  /** The page shows no more of one state. */
  private static final int LONGEST_TEXT = 2400;

  static <S> StateDisplay<S> of(Game<?, S> game) {
    return new StateDisplay<>(game, game.grid().map(Places::ofCells).orElse(Places.NONE));
  }

  boolean isGrid() {
    return places.count() > 0;
  }

  int placeOf(Cell cell) {
    return places.grid().contains(cell) ? places.of(cell) : NOWHERE;
  }

  /** Of the mover, which is a state's first cell. */
  int placeOf(S state) {
    List<Cell> cells = game.cells(state);
    return cells.isEmpty() ? NOWHERE : placeOf(cells.get(0));
  }

  /** The places of a state's first cells, so many of them. */
  int[] pose(S state, int width) {
    List<Cell> cells = game.cells(state);
    return IntStream.range(0, width)
        .map(i -> i < cells.size() ? placeOf(cells.get(i)) : NOWHERE)
        .toArray();
  }

  /** A record goes without its name, which is the same in every state. */
  String text(S state) {
    String text = String.join("\n", game.show(state));
    String opening = state.getClass().getSimpleName() + "[";
    String bare =
        state instanceof Record && text.startsWith(opening) && text.endsWith("]")
            ? text.substring(opening.length(), text.length() - 1)
            : text;
    return bare.length() > LONGEST_TEXT ? bare.substring(0, LONGEST_TEXT) + "..." : bare;
  }

  /** What a state has besides the cells that the grid shows, on one line. */
  String rest(S state) {
    String text = text(state).replace("\n", " / ");
    for (Cell cell : game.cells(state)) {
      String component = "\\w+=" + Pattern.quote(cell.toString());
      text = text.replaceFirst("^" + component + "(, |$)|, " + component + "(?=, |$)", "");
    }
    return text;
  }
}
