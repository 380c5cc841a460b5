package breadth.puzzles.catalog;

import breadth.puzzles.bloxorz.Bloxorz;
import breadth.puzzles.boxes.PushingBoxes;
import breadth.puzzles.circuit.Circuit;
import breadth.puzzles.matrix.MatrixDistance;
import breadth.puzzles.nightmare.Nightmare;
import breadth.sokoban.Sokoban;
import breadth.toolkit.builtin.BuiltIn;
import java.util.List;

/** The puzzles that the command knows by name. */
public final class Catalog {
  private Catalog() {}

  public static List<BuiltIn<?, ?>> puzzles() {
    return List.of(
        new Bloxorz(),
        new MatrixDistance(),
        new PushingBoxes(),
        new Circuit(),
        new Nightmare(),
        new Sokoban());
  }
}
