package breadth.puzzles.generate;

import java.util.List;
import java.util.Optional;

/** Makes one puzzle's boards. */
public interface Generator {
  String RANDOM = "random";
  String OPEN = "open";
  String MAZE = "maze";
  String LONGEST = "longest";
  String UNSOLVABLE = "unsolvable";

  Promises promises();

  /** The kinds of board that this puzzle's programs get wrong, besides the five that all have. */
  List<String> traps();

  /** Kinds that a judge never has, made only when asked for by name. */
  default List<String> extras() {
    return List.of();
  }

  /** Draws a board on a blank canvas. Empty if this try failed, or the canvas is too small. */
  Optional<Sketch> draw(String kind, Canvas canvas);

  /** The cells that a board can do without, simplest first. */
  String scenery();

  default boolean keepsPromises(Sketch board) {
    return promises().allows(board.height(), board.width());
  }

  /** One board as a file has it. */
  default String write(Sketch board) {
    return board.sized();
  }
}
