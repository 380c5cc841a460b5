import breadth.puzzle.*;
import java.util.*;

/** LeetCode 909: the fewest throws of a die to the last square of a game of snakes and ladders. */
public class Snakes implements Puzzle<List<Integer>, Integer> {
  @Override
  public Format<List<Integer>> input() {
    return Format.of(Snakes::read)
        .promise(
            "no snake or ladder on the first or last square",
            jumps -> jumps.get(0) == -1 && jumps.get(jumps.size() - 1) == -1);
  }

  /** Gives where each square leads, in the order of play: from the bottom left, to and fro. */
  static List<Integer> read(Input in) {
    int side = in.count("N", 2, 20);
    List<List<Integer>> rows =
        in.lines(
            side,
            () ->
                in.list(
                    side,
                    () -> {
                      int jump = in.number("a square", -1, side * side);
                      in.require(jump != 0, "-1 or a square's number");
                      return jump;
                    }));
    List<Integer> jumps = new ArrayList<>();
    for (int i = 0; i < side * side; i++) {
      jumps.add(
          rows.get(side - 1 - i / side).get(i / side % 2 == 0 ? i % side : side - 1 - i % side));
    }
    return jumps;
  }

  @Override
  public List<Integer> starts(List<Integer> jumps) {
    return List.of(1);
  }

  @Override
  public void moves(List<Integer> jumps, Integer square, MoveList<Integer> moves) {
    for (int die = 1; die <= 6 && square + die <= jumps.size(); die++) {
      int jump = jumps.get(square + die - 1);
      moves.add("+" + die, jump == -1 ? square + die : jump);
    }
  }

  @Override
  public boolean isGoal(List<Integer> jumps, Integer square) {
    return square == jumps.size();
  }

  @Override
  public Answer answer(List<Integer> jumps) {
    return Answer.cost().orElse("-1");
  }
}
