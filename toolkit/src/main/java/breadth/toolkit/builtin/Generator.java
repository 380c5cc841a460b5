package breadth.toolkit.builtin;

import breadth.puzzle.Canvas;
import breadth.puzzle.Trap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws every kind of one puzzle's boards. */
public interface Generator {
  String RANDOM = "random";
  String OPEN = "open";
  String MAZE = "maze";
  String LONGEST = "longest";
  String UNSOLVABLE = "unsolvable";

  /** Those that a judge's file may hold. */
  List<String> kinds();

  /** One board's input. Empty if this try failed, or the canvas is too small. */
  Optional<String> draw(String kind, Canvas canvas);

  default Map<String, Trap> traps(List<String> kinds) {
    Map<String, Trap> traps = new HashMap<>();
    kinds.forEach(kind -> traps.put(kind, canvas -> draw(kind, canvas).orElse("")));
    return traps;
  }

  default Map<String, Trap> traps() {
    return traps(kinds());
  }
}
