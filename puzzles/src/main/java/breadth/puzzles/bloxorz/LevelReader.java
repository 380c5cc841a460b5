package breadth.puzzles.bloxorz;

import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.grid.Piece;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Format;
import breadth.puzzles.input.JudgeFile;
import breadth.puzzles.input.Lines;
import breadth.puzzles.input.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a judge's file, with what the full game adds: comments, titles and declarations. */
final class LevelReader implements BoardReader<Level> {
  private static final String DECLARED =
      "abcdefghijklmnopqrstuvwxyz0123456789ABCDFGHIJKLMNPQRSTUVWYZ";
  private static final Format FORMAT =
      new Format(
          new Legend(".#E", BlockRules.HOLE, "OXX", "OX", DECLARED),
          Format.Framing.TERMINATED,
          Format.MOST_CELLS);
  private static final String TITLE = "level";

  private final Lines lines;
  private final JudgeFile file;

  LevelReader(Lines lines) {
    this.lines = lines;
    lines.skipCommentsAfter(';');
    file = new JudgeFile(lines, FORMAT);
  }

  @Override
  public @Nullable Level next() {
    Optional<String> title = title();
    Grid grid = file.next();
    if (grid == null) {
      if (title.isPresent()) {
        throw lines.unexpected(null, "the level " + Words.quote(title.get()));
      }
      return null;
    }
    checkBlock(grid.pieces('X'));
    return new Declarations(grid, lines).read(title);
  }

  private Optional<String> title() {
    String line = lines.nextFilled();
    if (line == null) {
      return Optional.empty();
    }
    if (!Words.split(line, 1).get(0).equals(TITLE)) {
      lines.unread(line);
      return Optional.empty();
    }
    return Optional.of(line.substring(line.indexOf(TITLE) + TITLE.length()).strip());
  }

  private void checkBlock(List<Piece> halves) {
    Piece first = halves.get(0);
    Piece last = halves.get(halves.size() - 1);
    if (last.row() - first.row() + Math.abs(last.column() - first.column()) > 1) {
      throw lines.error(last, "an 'X' apart from the first", "the block's two cells side by side");
    }
  }
}
