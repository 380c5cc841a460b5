package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;
import breadth.puzzle.art.Fields;
import breadth.puzzle.art.Picture;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.SearchLayers;
import breadth.puzzle.art.Trace;
import breadth.puzzle.art.Track;
import breadth.puzzle.override.Artwork;
import breadth.puzzle.override.Play;
import breadth.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a night is shown. */
interface NightmareArtwork extends Artwork<Park, Moment> {
  @Override
  default Fields evidence(Park park, Play<Moment> play, String route) {
    List<Moment> seconds = play.states().stream().filter(Moment::isBetweenSeconds).toList();
    return new Fields()
        .with("boy", seconds.stream().map(now -> coordinates(now.boy())).toList())
        .with("girl", seconds.stream().map(now -> coordinates(now.girl())).toList());
  }

  @Override
  default String draw(Park park, Play<Moment> play, Picture picture) {
    int seconds = (int) play.cost();
    park.grid().all('.').stream()
        .filter(cell -> park.isHeld(cell, seconds))
        .forEach(cell -> picture.mark(cell, '~', Picture.Tone.DANGER));
    // Backwards, so that each cell is left with the second in which it was first entered.
    for (int turn = play.moves().size() - 1; turn >= 0; turn--) {
      Moment now = play.after(turn);
      if (now.isBoysTurn()) {
        picture.mark(play.after(turn + 1).boy(), "m" + now.second(), Picture.Tone.ROUTE);
      } else {
        picture.mark(play.after(turn + 1).girl(), "g" + now.second(), Picture.Tone.SECOND);
      }
    }
    picture.markPieces();
    picture.mark(play.last().boy(), '*', Picture.Tone.PIECE);
    return "m1 and g1 are their steps in second 1, * is where they meet, and ~ is held by ghosts"
        + " then.";
  }

  /** A plane for each of the two, and each second as two frames: his steps, then hers. */
  @Override
  default Trace search(
      Park park, SearchLayers<Moment> layers, Optional<Play<Moment>> best, Limits limits) {
    Places places = Places.ofCells(park.grid());
    Trace trace = new Trace(places, 2);
    trace.settle(0, 0, places.of(park.grid().find('M')));
    trace.settle(0, 1, places.of(park.grid().find('G')));
    trace.count(0, 2);
    Night.Watcher watcher =
        (second, isBoy, cells) -> {
          int frame = 2 * second - (isBoy ? 1 : 0);
          cells.forEach(cell -> trace.settle(frame, isBoy ? 0 : 1, places.of(cell.intValue())));
          trace.count(frame, cells.size());
        };
    return trace.during(() -> new Night(park, limits).watchedBy(watcher).route());
  }

  /** A step of this track is a whole second, in which both walk. */
  @Override
  default Track track(Park park, Play<Moment> play, Track byTurns) {
    Places places = Places.ofCells(park.grid());
    List<Integer> boy = new ArrayList<>(List.of(places.of(play.start().boy())));
    List<Integer> girl = new ArrayList<>(List.of(places.of(play.start().girl())));
    for (int turn = 0; turn < play.moves().size(); turn++) {
      Moment next = play.after(turn + 1);
      if (play.after(turn).isBoysTurn()) {
        boy.add(places.of(next.boy()));
      } else {
        girl.add(places.of(next.girl()));
      }
    }
    return new Track((int) play.cost()).with("walks", List.of(boy, girl));
  }

  private static int[] coordinates(Cell cell) {
    return new int[] {cell.row() + 1, cell.column() + 1};
  }
}
