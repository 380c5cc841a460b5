package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Search;
import java.util.Arrays;

/** Where the boxes and the player are on a floor, as a solution is played out and written down. */
final class Position {
  private static final String WALKS = "udlr";

  /** In rising order. */
  final int[] boxes;

  int player;
  final StringBuilder route = new StringBuilder();
  private final Floor floor;

  Position(Floor floor, int[] boxes, int player) {
    this.floor = floor;
    this.boxes = boxes.clone();
    this.player = player;
  }

  /** Walks behind the box by a shortest way, and pushes it. */
  void push(int box, int direction) {
    byte[] blocked = floor.emptyOfBoxes();
    Floor.mark(boxes, blocked, 1);
    Search<Long> walks =
        Search.ofIndices(
            blocked,
            (square, moves) -> {
              for (int step = 0; step < Steps.COUNT; step++) {
                moves.add(step, floor.next((int) square, step));
              }
            });
    route.append(
        walks
            .from((long) player)
            .routeTo((long) floor.behind(box, direction))
            .orElseThrow()
            .spell(WALKS));
    route.append(Character.toUpperCase(WALKS.charAt(direction)));
    boxes[Arrays.binarySearch(boxes, box)] = floor.next(box, direction);
    Arrays.sort(boxes);
    player = box;
  }
}
