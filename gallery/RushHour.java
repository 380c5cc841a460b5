import breadth.puzzle.*;
import java.util.*;

/** Rush Hour: slide cars along their lanes until A is at the right edge. A state is 36 cells. */
public class RushHour implements Puzzle<String, String> {
  @Override
  public Format<String> input() {
    return Format.of(RushHour::read).untilEnd();
  }

  static String read(Input in) {
    String lot = in.word("a board", 36, 36, "oxABCDEFGHIJKLMNOPQRSTUVWXYZ");
    String rows = lot.replaceAll(".{6}", "$0/");
    for (char car : lot.replaceAll("[ox]|(.)(?=.*\\1)", "").toCharArray()) {
      String straight = "[^_]*_(_+|([^_]{6}_)+)[^_]*".replace('_', car);
      in.require(rows.matches(straight), car + " to be a car in one row or column");
    }
    in.require(rows.contains("AA"), "a car A that lies in a row");
    return lot;
  }

  @Override
  public List<String> starts(String lot) {
    return List.of(lot);
  }

  @Override
  public void moves(String board, String lot, MoveList<String> moves) {
    for (char car = 'A'; car <= 'Z'; car++) {
      int step = lot.lastIndexOf(car) - lot.indexOf(car) < 6 ? 1 : 6;
      if (lot.indexOf(car) >= 0) {
        slide(lot.toCharArray(), lot.indexOf(car), lot.lastIndexOf(car), -step, moves);
        slide(lot.toCharArray(), lot.lastIndexOf(car), lot.indexOf(car), step, moves);
      }
    }
  }

  /** Adds a slide of each length that there is room for, such as B-1 or C+3. */
  static void slide(char[] lot, int front, int back, int step, MoveList<String> moves) {
    int place = Math.abs(step) == 1 ? front % 6 : front / 6;
    for (int far = 1;
        far <= (step < 0 ? place : 5 - place) && lot[front + far * step] == 'o';
        far++) {
      lot[front + far * step] = lot[back + (far - 1) * step];
      lot[back + (far - 1) * step] = 'o';
      moves.add(lot[front + far * step] + (step < 0 ? "-" : "+") + far, new String(lot));
    }
  }

  @Override
  public boolean isGoal(String board, String lot) {
    return lot.lastIndexOf('A') % 6 == 5;
  }

  @Override
  public Answer answer(String lot) {
    return Answer.cost().orElse("-1");
  }

  @Override
  public String show(String board, String lot) {
    return lot.replace('o', '.').replaceAll("(.{6})(?!$)", "$1\n");
  }

  @Override
  public Map<String, Trap> traps() {
    return Map.of("random", RushHour::park);
  }

  static String park(Canvas wanted) {
    Canvas lot = new Canvas(6, 6, wanted.random).fill('o');
    lot.fill(new Cell(2, lot.between(0, 2)), 1, 2, 'A');
    for (int tries = 0, car = 'B'; tries < 5 * Math.min(wanted.rows, 12); tries++) {
      car += lot.lay('o', (char) car, Math.max(2, lot.between(0, 3))) ? 1 : 0;
    }
    return String.join("", lot.lines());
  }
}
