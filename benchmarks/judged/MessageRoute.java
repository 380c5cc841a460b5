import breadth.puzzle.*;
import java.util.*;

/**
 * CSES 1667: a route through the fewest computers, from the first to the last. It reads its links
 * as plain lines, so that a Breadth with no {@code Graph} can run it too.
 */
public class MessageRoute implements Puzzle<List<List<Integer>>, Integer> {
  @Override
  public Format<List<List<Integer>>> input() {
    return Format.of(MessageRoute::read);
  }

  /** Gives the neighbours of each computer. They count from 1. */
  static List<List<Integer>> read(Input in) {
    int n = in.count("N", 2, 100_000);
    List<List<Integer>> links = new ArrayList<>();
    while (links.size() <= n) {
      links.add(new ArrayList<>());
    }
    for (List<Integer> link : in.lines(in.count("M", 1, 200_000), () -> link(in, n))) {
      links.get(link.get(0)).add(link.get(1));
      links.get(link.get(1)).add(link.get(0));
    }
    return links;
  }

  static List<Integer> link(Input in, int n) {
    List<Integer> ends = List.of(in.number("A", 1, n), in.number("B", 1, n));
    in.require(!ends.get(0).equals(ends.get(1)), "two different computers");
    return ends;
  }

  @Override
  public List<Integer> starts(List<List<Integer>> links) {
    return List.of(1);
  }

  @Override
  public void moves(List<List<Integer>> links, Integer computer, MoveList<Integer> moves) {
    for (int next : links.get(computer)) {
      moves.add("" + next, next);
    }
  }

  @Override
  public boolean isGoal(List<List<Integer>> links, Integer computer) {
    return computer == links.size() - 1;
  }

  @Override
  public Answer answer(List<List<Integer>> links) {
    return Answer.bestRoute().saying("{moves+1}\n1 {route}").separatedBy(" ").orElse("IMPOSSIBLE");
  }
}
