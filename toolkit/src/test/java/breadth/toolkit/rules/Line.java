package breadth.toolkit.rules;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.search.Limits;
import java.util.List;

/** A sound puzzle for a test to spoil. It walks from 0 to the board's number, left or right. */
public class Line implements Puzzle<Integer, Object> {
  @Override
  public Format<Integer> input() {
    return Format.<Integer>of(in -> in.count("N", 1, 5000)).untilEnd();
  }

  @Override
  public List<Object> starts(Integer end) {
    return List.of(0);
  }

  @Override
  public void moves(Integer end, Object at, MoveList<Object> moves) {
    if ((int) at > 0) {
      moves.add("L", (int) at - 1);
    } else {
      moves.refuse("L", () -> "falls off the line");
    }
    moves.add("R", (int) at + 1);
  }

  @Override
  public boolean isGoal(Integer end, Object at) {
    return end.equals(at);
  }

  @Override
  public Answer answer(Integer end) {
    return Answer.cost();
  }

  public Game<?, ?> game(int end) {
    return new Problem("line", this).read(Integer.toString(end)).get(0);
  }

  StateGraph<?> graph(int end) {
    return StateGraph.of(game(end), 100, Limits.defaults());
  }
}
