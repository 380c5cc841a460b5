import breadth.puzzle.*;
import java.util.*;

/** LeetCode 752: the fewest turns of four wheels from 0000 to a target, past no dead end. */
public class Lock implements Puzzle<Lock.Task, String> {
  public record Task(Set<String> deadEnds, String target) {}

  @Override
  public Format<Task> input() {
    return Format.of(
            in -> {
              List<String> dead =
                  in.lines(in.count("N", 1, 500), () -> in.word("a dead end", 4, 4, "0123456789"));
              return new Task(new HashSet<>(dead), in.word("the target", 4, 4, "0123456789"));
            })
        .promise("a target that is no dead end", task -> !task.deadEnds.contains(task.target));
  }

  @Override
  public List<String> starts(Task task) {
    return task.deadEnds.contains("0000") ? List.of() : List.of("0000");
  }

  @Override
  public void moves(Task task, String code, MoveList<String> moves) {
    for (int wheel = 0; wheel < 4; wheel++) {
      turn(task, code, wheel, 1, moves);
      turn(task, code, wheel, 9, moves);
    }
  }

  static void turn(Task task, String code, int wheel, int by, MoveList<String> moves) {
    char[] next = code.toCharArray();
    next[wheel] = (char) ('0' + (next[wheel] - '0' + by) % 10);
    if (!task.deadEnds.contains(new String(next))) {
      moves.add((by == 1 ? "ABCD" : "abcd").substring(wheel, wheel + 1), new String(next));
    }
  }

  @Override
  public boolean isGoal(Task task, String code) {
    return code.equals(task.target);
  }

  @Override
  public Answer answer(Task task) {
    return Answer.cost().orElse("-1");
  }
}
