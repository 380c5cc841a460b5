package breadth.puzzles.nightmare;

import breadth.puzzles.Solution;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import java.util.List;
import java.util.stream.IntStream;

/** Every cell that the boy and the girl step on. Each goes at full pace, then waits. */
record Walks(Grid grid, int seconds, List<Long> boy, List<Long> girl) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(Integer.toString(seconds));
  }

  @Override
  public Fields evidence() {
    return new Fields()
        .with("seconds", seconds)
        .with("boy", eachSecond(boy, Night.BOY_PACE))
        .with("girl", eachSecond(girl, Night.GIRL_PACE));
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(grid);
    Ghosts ghosts = new Ghosts(grid);
    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.terrain()[cell] == 0 && ghosts.hold(cell, seconds)) {
        picture.mark(cell, '~', Picture.Tone.DANGER);
      }
    }
    boy.forEach(cell -> picture.mark(cell.intValue(), 'm', Picture.Tone.ROUTE));
    girl.forEach(cell -> picture.mark(cell.intValue(), 'g', Picture.Tone.SECOND));
    picture.markPieces();
    picture.mark(after(boy.size(), boy), '*', Picture.Tone.PIECE);
    picture.caption(Words.count(seconds, "second"));
    picture.caption("m and g are their steps, * is where they meet, and ~ is held by ghosts then.");
    return picture;
  }

  private List<int[]> eachSecond(List<Long> walk, int pace) {
    return IntStream.rangeClosed(0, seconds)
        .mapToObj(second -> grid.coordinates(after(second * pace, walk)))
        .toList();
  }

  static int after(int steps, List<Long> walk) {
    return walk.get(Math.min(steps, walk.size() - 1)).intValue();
  }
}
