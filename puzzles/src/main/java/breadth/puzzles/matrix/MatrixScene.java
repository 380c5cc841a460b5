package breadth.puzzles.matrix;

import breadth.puzzles.check.Verdict;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.List;
import java.util.Optional;

/** Records the waves. An answer is played a row at a time, and the right one is the trace. */
final class MatrixScene implements Scene {
  private final Grid grid;

  /** Kept because the page reads the solution from the same search. */
  private Optional<Trace> waves = Optional.empty();

  private MatrixScene(Grid grid) {
    this.grid = grid;
  }

  static Scene of(Grid grid) {
    return new MatrixScene(grid);
  }

  @Override
  public Trace search(Limits limits) {
    if (waves.isEmpty()) {
      Trace trace = new Trace(Places.ofCells(grid), 1);
      waves =
          Optional.of(
              trace.follow(
                  Waves.search(grid).limits(limits).leanFrontier(),
                  cell -> false,
                  (cell, frame) -> trace.settle(frame, 0, cell.intValue())));
    }
    return waves.orElseThrow();
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    search(limits).requireWhole();
    return new Outcome.Found<>(new Track(grid.rows()).costing("every distance"));
  }

  @Override
  public Optional<Track> replay(Verdict theirs, Limits limits) {
    if (theirs.answer().isEmpty() || search(limits).isCut()) {
      return Optional.empty();
    }
    List<String> words = List.of(theirs.answer().split(" ", -1));
    Track track = new Track(grid.rows()).with("words", words);
    int[] distances = DistanceKernel.distances(grid);
    for (int i = 0; i < grid.rows() * grid.columns(); i++) {
      int row = i / grid.columns();
      String right = Integer.toString(distances[grid.cell(row, i % grid.columns())]);
      if (i >= words.size() || !words.get(i).equals(right)) {
        return Optional.of(track.mark(row + 1, Track.Fault.WRONG));
      }
    }
    return Optional.of(track);
  }
}
