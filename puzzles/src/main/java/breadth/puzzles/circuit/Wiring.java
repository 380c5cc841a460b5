package breadth.puzzles.circuit;

import breadth.puzzles.Solution;
import breadth.puzzles.circuit.WireRules.Wire;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import java.util.List;

/** The tiles that carry the current, in order. */
record Wiring(Grid grid, List<Wire> wires) implements Solution {
  @Override
  public List<String> answer() {
    return List.of(Integer.toString(turned().size()));
  }

  @Override
  public Fields evidence() {
    List<int[]> turned = turned();
    return new Fields().with("turns", turned.size()).with("tiles", turned);
  }

  @Override
  public Picture draw() {
    Picture picture = new Picture(grid);
    for (int tile = 0; tile < grid.length(); tile++) {
      picture.mark(tile, isSlash(tile) ? "/ " : "\\ ", Picture.Tone.FAINT);
    }
    for (Wire wire : wires) {
      if (wire.turned()) {
        picture.mark(wire.tile(), isSlash(wire.tile()) ? "[\\]" : "[/]", Picture.Tone.SECOND);
      } else {
        picture.mark(wire.tile(), isSlash(wire.tile()) ? "(/)" : "(\\)", Picture.Tone.ROUTE);
      }
    }
    picture.caption(Words.count(turned().size(), "turn"));
    picture.caption("( ) carries the current as it lies; [ ] is shown after its turn.");
    return picture;
  }

  private boolean isSlash(int tile) {
    return grid.terrain()[tile] == WireRules.SLASH;
  }

  private List<int[]> turned() {
    return wires.stream().filter(Wire::turned).map(wire -> grid.coordinates(wire.tile())).toList();
  }
}
