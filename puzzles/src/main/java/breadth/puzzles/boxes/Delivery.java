package breadth.puzzles.boxes;

import breadth.puzzles.Solution;
import breadth.puzzles.check.Score;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.json.Fields;
import java.util.List;

/** The person's route: walks in lower case, pushes in capitals. */
record Delivery(Grid grid, String route) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(route);
  }

  @Override
  public Fields evidence() {
    return Score.evidence(route);
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(grid);
    int[] steps = grid.steps();
    int person = grid.find('S');
    for (int i = 0; i < route.length(); i++) {
      person += steps[Walker.WALKS.indexOf(Character.toLowerCase(route.charAt(i)))];
      picture.mark(person, 'o', Picture.Tone.SECOND);
    }
    int box = grid.find('B');
    for (int i = 0; i < route.length(); i++) {
      int push = PushRules.PUSHES.indexOf(route.charAt(i));
      if (push >= 0) {
        picture.mark(box, Direction.arrow(push), Picture.Tone.ROUTE);
        box += steps[push];
      }
    }
    picture.markPieces();
    picture.caption(Score.of(route) + ": " + route);
    picture.caption("Arrows are the box's way, and o is where else the person walks.");
    return picture;
  }
}
