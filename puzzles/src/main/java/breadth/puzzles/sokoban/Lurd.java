package breadth.puzzles.sokoban;

import breadth.puzzles.Solution;
import breadth.puzzles.check.Score;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.json.Fields;
import java.util.List;

/** A route through a level: walks in lower case, pushes in capitals. */
record Lurd(Warehouse level, String route) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(Score.of(route).toString(), route);
  }

  @Override
  public Fields evidence() {
    return Score.evidence(route);
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(level.grid());
    Game game = new Game(level);
    for (int i = 0; i < route.length(); i++) {
      game.step(route.charAt(i));
      if (Character.isUpperCase(route.charAt(i))) {
        int cell = game.player();
        char arrow = Direction.arrow(Game.STEPS.indexOf(Character.toLowerCase(route.charAt(i))));
        picture.mark(cell, level.isGoal(cell) ? '.' : arrow, Picture.Tone.ROUTE);
      }
    }
    picture.markPieces();
    picture.caption(Score.of(route) + ": " + route);
    picture.caption("Arrows are where boxes pass, and the way they are pushed on.");
    return picture;
  }
}
