package breadth.puzzles.catalog;

import breadth.puzzles.Puzzle;
import breadth.puzzles.bloxorz.Bloxorz;
import breadth.puzzles.boxes.PushingBoxes;
import breadth.puzzles.circuit.Circuit;
import breadth.puzzles.matrix.MatrixDistance;
import breadth.puzzles.nightmare.Nightmare;
import breadth.puzzles.sokoban.Sokoban;
import java.util.List;

/** Every puzzle. A new one needs a line here, its own package, and a script for the viewer. */
public final class Catalog {
  public static final List<Puzzle<?>> PUZZLES =
      List.of(
          new Bloxorz(),
          new MatrixDistance(),
          new PushingBoxes(),
          new Circuit(),
          new Nightmare(),
          new Sokoban());

  private Catalog() {}
}
