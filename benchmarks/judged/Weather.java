import breadth.puzzle.*;
import java.util.*;

/**
 * POJ 2044: steer a 2x2 cloud over 4x4 areas. No festival gets rain, and no area has 7 dry days.
 */
public class Weather implements Puzzle<List<List<Integer>>, Weather.Sky> {
  /** The cloud's top left area on the day before, and the dry days of each corner of the land. */
  public record Sky(int day, Cell cloud, List<Integer> dry) {}

  @Override
  public Format<List<List<Integer>>> input() {
    return Format.of(in -> in.lines(in.count("N", 1, 365), () -> in.numbers("a mark", 16, 0, 1)))
        .until("0");
  }

  @Override
  public List<Sky> starts(List<List<Integer>> days) {
    return List.of(new Sky(0, new Cell(1, 1), List.of(0, 0, 0, 0)));
  }

  @Override
  public void moves(List<List<Integer>> days, Sky sky, MoveList<Sky> moves) {
    for (int place = 0; place < 9; place++) {
      Cell to = new Cell(place / 3, place % 3);
      boolean inLine = to.row() == sky.cloud.row() || to.column() == sky.cloud.column();
      if (sky.day == 0 ? to.equals(sky.cloud) : inLine) {
        List<Integer> dry = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
          dry.add(
              to.equals(new Cell(corner / 2 * 2, corner % 2 * 2)) ? 0 : sky.dry.get(corner) + 1);
        }
        List<Integer> marks = days.get(sky.day);
        int at = 4 * to.row() + to.column();
        if (marks.get(at) + marks.get(at + 1) + marks.get(at + 4) + marks.get(at + 5) == 0) {
          if (Collections.max(dry) < 7) {
            moves.add("abcdefghi".substring(place, place + 1), new Sky(sky.day + 1, to, dry));
          }
        }
      }
    }
  }

  @Override
  public boolean isGoal(List<List<Integer>> days, Sky sky) {
    return sky.day == days.size();
  }

  @Override
  public Answer answer(List<List<Integer>> days) {
    return Answer.cost().saying("1").orElse("0");
  }
}
