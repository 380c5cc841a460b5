package breadth.toolkit.solve;

import breadth.puzzle.art.Fields;
import java.util.List;

/** A best solution of one board, which can show itself. */
public sealed interface Solution extends Result permits RouteSolution, TableSolution, ListSolution {
  /** What JSON says of it. */
  Fields evidence();

  /** Lines of text that show it, and read the same without colour. */
  List<String> draw(boolean colour);
}
