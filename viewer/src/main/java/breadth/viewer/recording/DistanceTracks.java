package breadth.viewer.recording;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.toolkit.draw.DeltaEncoding;
import breadth.toolkit.draw.Track;
import breadth.toolkit.read.Words;
import breadth.toolkit.solve.DistanceList;
import breadth.toolkit.solve.TableSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Records an answer of distances: a table a row at a time, and a list a number at a time. */
record DistanceTracks(StateDisplay<?> display, DistanceList right) {
  /** The search has a table's numbers, unless its recording is cut short. */
  Track ofRight(boolean isSearchCut) {
    Track track = new Track(right.size() / perStep());
    if (!(right instanceof TableSolution table)) {
      List<?> states = display.game().answer().listed().orElseThrow();
      return track
          .with("texts", states.stream().map(state -> Words.printable(state.toString())).toList())
          .with("words", numbers().mapToObj(right::word).map(Words::printable).toList());
    }
    track.with("unreached", Words.printable(display.game().answer().impossible().orElse("-1")));
    return isSearchCut
        ? track.with(
            "values", DeltaEncoding.of(numbers().mapToObj(i -> table.distance(cell(i))).toList()))
        : track;
  }

  /** Empty if they printed nothing. */
  Optional<Track> ofTheirs(String answer) {
    if (answer.isEmpty()) {
      return Optional.empty();
    }
    List<String> printed = Words.split(answer, Integer.MAX_VALUE);
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < right.size(); i++) {
      String word = i < printed.size() ? printed.get(i) : "";
      wrong.add(word.equals(right.word(i)) ? "" : word.isEmpty() ? "none" : Words.printable(word));
    }
    Track track = new Track(right.size() / perStep()).with("wrong", wrong);
    numbers()
        .filter(i -> !wrong.get(i).isEmpty())
        .findFirst()
        .ifPresent(
            first -> {
              track.mark(first / perStep() + 1, Track.Fault.WRONG);
              if (right instanceof TableSolution) {
                track.with("firstWrong", display.placeOf(cell(first)));
              }
            });
    return Optional.of(track);
  }

  private IntStream numbers() {
    return IntStream.range(0, right.size());
  }

  private int perStep() {
    return right instanceof TableSolution ? display.places().grid().columns() : 1;
  }

  /** Of a table's number, counted in the order that they are printed. */
  private Cell cell(int number) {
    Grid grid = display.places().grid();
    int row = number / grid.columns();
    return new Cell(row % grid.rows(), number % grid.columns(), row / grid.rows());
  }
}
