package breadth.sokoban;

import breadth.puzzle.Cell;
import breadth.sokoban.Drawing.Row;
import breadth.toolkit.read.Lines;
import java.util.List;
import java.util.stream.IntStream;

/** Says how a level may differ from what its author meant. */
final class LevelWarnings {
  private LevelWarnings() {}

  /** Gaps in the wall that come from how the level was copied. */
  static String likelyGap(List<String> rows) {
    if (rows.stream()
        .allMatch(
            row ->
                IntStream.range(0, row.length() / 2).allMatch(i -> row.charAt(2 * i + 1) == ' '))) {
      return ", and no spaces between the cells";
    }
    return RowShapes.isWallAlone(rows.get(0)) && RowShapes.isWallAlone(rows.get(rows.size() - 1))
        ? ""
        : ", and no empty line between the rows";
  }

  /** Elsewhere B is a box and P a player. In SOK each brings a goal, which then shows as spare. */
  static void noteSurprise(Warehouse level, List<Row> rows, Lines file) {
    List<Cell> boxes = level.start().boxes();
    boolean isSolved = !level.stranded() && boxes.stream().allMatch(level::isGoal);
    if (!isSolved && level.squares().stream().filter(level::isGoal).count() <= boxes.size()) {
      return;
    }
    String effect =
        isSolved ? ", so the level starts solved" : ", so the level has a goal to spare";
    for (Row row : rows) {
      if (row.text().contains("B")) {
        file.note(row.line(), "'B' was read as a box on a goal" + effect + "; a plain box is $");
        return;
      }
    }
    for (Row row : rows) {
      if (row.text().contains("P") && !isSolved) {
        file.note(row.line(), "'P' was read as a player on a goal" + effect + "; a plain one is @");
      }
    }
    if (isSolved && boxes.isEmpty()) {
      file.note(rows.get(0).line(), "the player has no box to push" + effect);
    }
  }
}
