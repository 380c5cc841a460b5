package breadth.toolkit.view;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.Track;
import breadth.puzzle.input.Words;
import breadth.puzzle.override.Artwork;
import breadth.puzzle.override.Play;
import breadth.puzzle.override.TableKernel;
import breadth.search.Limits;
import breadth.search.StoppedException;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.rules.Score;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.TableSolution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records answers step by step: the right one, and someone's with its faults. */
record Tracks<B, S>(Game<B, S> game, Places places, Limits limits) {
  private static final int LONGEST_COMPARED = 1_000_000;

  Track ofRoute(Play<S> play) {
    return track(play, play.names());
  }

  /** Empty if the route is too long to show. An illegal step is the last, and has no pose. */
  Optional<Track> ofTheirRoute(Replay<S> replay, boolean isRight) {
    Play<S> play = replay.play();
    if (play.moves().size() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    List<String> names = play.names();
    replay.illegal().ifPresent(illegal -> names.add(illegal.name()));
    Track track = track(play, names);
    try {
      if (!isRight) {
        firstAstray(play, limits.startingNow())
            .ifPresent(step -> track.mark(step, Track.Fault.ASTRAY));
      }
    } catch (StoppedException stopped) {
      track.with("undecided", true);
    }
    return Optional.of(
        replay.illegal().isPresent() ? track.mark(names.size(), Track.Fault.ILLEGAL) : track);
  }

  /** A table is printed a row at a time. */
  Track ofTable(TableSolution table) {
    long[] values = new long[places.count()];
    Arrays.fill(values, TableKernel.UNREACHED);
    cells().forEach(cell -> values[places.of(cell)] = table.distance(cell));
    return new Track(places.rows()).with("values", values);
  }

  /** Empty if they printed nothing. */
  Optional<Track> ofTheirTable(TableSolution table, String answer) {
    if (answer.isEmpty()) {
      return Optional.empty();
    }
    Iterator<String> printed = Arrays.asList(answer.split(" ", -1)).iterator();
    String[] words = new String[places.count()];
    Arrays.fill(words, "");
    int firstWrongRow = places.rows();
    for (Cell cell : cells().toList()) {
      String word = printed.hasNext() ? printed.next() : "none";
      words[places.of(cell)] = Words.printable(word);
      firstWrongRow =
          word.equals(table.word(cell)) ? firstWrongRow : Math.min(firstWrongRow, cell.row());
    }
    Track track = new Track(places.rows()).with("words", Arrays.asList(words));
    return Optional.of(
        firstWrongRow < places.rows() ? track.mark(firstWrongRow + 1, Track.Fault.WRONG) : track);
  }

  /** In the order that they are printed. */
  private Stream<Cell> cells() {
    Grid grid = places.grid();
    return IntStream.range(0, grid.padded().length())
        .filter(grid.padded()::contains)
        .mapToObj(grid::cell);
  }

  private Track track(Play<S> play, List<String> names) {
    List<Long> totals = new ArrayList<>(List.of(0L));
    play.moves().forEach(move -> totals.add(totals.get(totals.size() - 1) + move.cost()));
    Track track =
        new Track(names.size())
            .with("names", names.stream().map(Words::printable).toList())
            .with("totals", totals);
    if (game.puzzle() instanceof Artwork<B, S> artwork) {
      return artwork.track(game.board(), play, track);
    }
    List<S> states = play.states();
    if (places.count() == 0) {
      return track.with(
          "texts", states.stream().map(state -> String.join("\n", game.show(state))).toList());
    }
    int width = game.cells(play.start()).size();
    track.through(states.stream().map(state -> pose(state, width)).toList());
    return play.start() instanceof Cell
        ? track
        : track.with("texts", states.stream().map(game::describe).toList());
  }

  private int[] pose(S state, int width) {
    List<Cell> cells = game.cells(state);
    return IntStream.range(0, width)
        .map(
            i ->
                i < cells.size() && places.grid().contains(cells.get(i))
                    ? places.of(cells.get(i))
                    : -1)
        .toArray();
  }

  /**
   * The first step after which no right answer is left. No step makes the best that can still be
   * done any better, so that one can be found by bisection.
   */
  private OptionalInt firstAstray(Play<S> play, Limits running) {
    Optional<Score> best = Solver.route(game, running).answer().map(RouteSolution::score);
    if (best.isEmpty()) {
      return OptionalInt.empty();
    }
    int onCourse = 0;
    int astray = play.moves().size() + 1;
    while (astray - onCourse > 1) {
      int middle = (onCourse + astray) >>> 1;
      if (canStillBeRight(play.upTo(middle), best.get(), running)) {
        onCourse = middle;
      } else {
        astray = middle;
      }
    }
    return astray > play.moves().size() ? OptionalInt.empty() : OptionalInt.of(astray);
  }

  private boolean canStillBeRight(Play<S> soFar, Score best, Limits running) {
    return Solver.routeFrom(game, soFar.last(), running)
        .answer()
        .map(rest -> Score.of(soFar).plus(rest.score()))
        .filter(
            total ->
                game.answer().kind() == Answer.Kind.ANY_ROUTE
                    ? total.cost() <= game.answer().mostCost()
                    : total.equals(best))
        .isPresent();
  }
}
