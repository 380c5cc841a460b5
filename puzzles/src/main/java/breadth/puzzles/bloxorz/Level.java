package breadth.puzzles.bloxorz;

import breadth.puzzles.grid.Board;
import breadth.puzzles.grid.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A Bloxorz level. A judge's board is one with no declarations.
 *
 * @param bridges those that are on at the start, a bit for each letter from {@code a}
 * @param switches by symbol, split tiles included
 */
public record Level(
    Grid grid,
    Optional<String> title,
    List<String> declarations,
    int bridges,
    Map<Character, Switch> switches)
    implements Board {

  /** What a tile does when the block lands on it. */
  public sealed interface Switch {}

  /** Changes bridges, given a bit each. A heavy one needs the whole block standing. */
  public record Lever(boolean heavy, int on, int off, int toggle) implements Switch {
    int fire(int bridges) {
      return ((bridges | on) & ~off) ^ toggle;
    }
  }

  /** Sends the standing block's halves to two cells. The first is the active half. */
  public record Split(int first, int second) implements Switch {}

  boolean isPlain() {
    return declarations.isEmpty();
  }

  static boolean isBridge(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
  }

  static int bridge(char letter) {
    return 1 << (letter - 'a');
  }
}
