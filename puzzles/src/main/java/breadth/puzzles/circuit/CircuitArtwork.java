package breadth.puzzles.circuit;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Grid;
import breadth.puzzle.art.Fields;
import breadth.puzzle.art.Picture;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.SearchLayers;
import breadth.puzzle.art.Trace;
import breadth.puzzle.art.Track;
import breadth.puzzle.override.Artwork;
import breadth.puzzle.override.Move;
import breadth.puzzle.override.Play;
import breadth.search.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** How a circuit is shown. */
interface CircuitArtwork extends Artwork<Grid, Cell> {
  @Override
  default Fields evidence(Grid tiles, Play<Cell> play, String route) {
    List<int[]> turned = new ArrayList<>();
    for (int step = 0; step < play.moves().size(); step++) {
      Cell tile = tile(play, step);
      if (play.moves().get(step).cost() == 1) {
        turned.add(new int[] {tile.row() + 1, tile.column() + 1});
      }
    }
    return new Fields().with("tiles", turned);
  }

  @Override
  default String draw(Grid tiles, Play<Cell> play, Picture picture) {
    tiles.all('/').forEach(tile -> picture.mark(tile, "/ ", Picture.Tone.FAINT));
    tiles.all('\\').forEach(tile -> picture.mark(tile, "\\ ", Picture.Tone.FAINT));
    for (int step = 0; step < play.moves().size(); step++) {
      Cell tile = tile(play, step);
      boolean isSlash = tiles.at(tile) == '/';
      if (play.moves().get(step).cost() == 1) {
        picture.mark(tile, isSlash ? "[\\]" : "[/]", Picture.Tone.SECOND);
      } else {
        picture.mark(tile, isSlash ? "(/)" : "(\\)", Picture.Tone.ROUTE);
      }
    }
    return "( ) carries the current as it lies; [ ] is shown after its turn.";
  }

  /** Each layer is two frames: the corners that a turn pays for, then those that are free. */
  @Override
  default Trace search(
      Grid tiles, SearchLayers<Cell> layers, Optional<Play<Cell>> best, Limits limits) {
    Places corners = Places.ofCorners(tiles);
    Trace trace = new Trace(corners, 1);
    BitSet cheaper = new BitSet();
    return trace.during(
        () -> {
          for (int turns = 0; layers.advance(); turns++) {
            for (Cell corner : layers.states()) {
              boolean paid =
                  corners.of(corner) == 0
                      || Direction.DIAGONALS.stream()
                          .anyMatch(way -> cheaper.get(tiles.index(corner.step(way))));
              int frame = 2 * turns + (paid ? 0 : 1);
              trace.settle(frame, 0, corners.of(corner));
              trace.count(frame, 1);
            }
            layers.states().forEach(corner -> cheaper.set(tiles.index(corner)));
          }
        });
  }

  /** A pose is the corner that the current has reached, and the turns so far. */
  @Override
  default Track track(Grid tiles, Play<Cell> play, Track track) {
    Places corners = Places.ofCorners(tiles);
    List<int[]> poses = new ArrayList<>();
    int turns = 0;
    poses.add(new int[] {corners.of(play.start()), turns});
    for (Move<Cell> move : play.moves()) {
      turns += move.cost();
      poses.add(new int[] {corners.of(move.next()), turns});
    }
    return track.through(poses);
  }

  private static Cell tile(Play<Cell> play, int step) {
    return Circuit.tileBetween(play.after(step), play.after(step + 1));
  }
}
