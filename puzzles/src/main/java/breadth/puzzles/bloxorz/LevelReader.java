package breadth.puzzles.bloxorz;

import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.kernel.Piece;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.JudgeFile;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a judge's file, with what the full game adds: comments, titles and declarations. */
final class LevelReader implements CaseReader<Case<Level>> {
  private static final String TITLE = "level";

  private final Lines lines;
  private final JudgeFile<Level> file;

  LevelReader(Lines lines, Format<Level> format) {
    this.lines = lines;
    lines.skipCommentsAfter(';');
    file = new JudgeFile<>(lines, format);
  }

  @Override
  public @Nullable Case<Level> next() {
    Optional<String> title = title();
    Case<Level> plain = file.next();
    if (plain == null) {
      if (title.isPresent()) {
        throw lines.unexpected(null, "the level " + Words.quote(title.get()));
      }
      return null;
    }
    Grid grid = plain.board().grid();
    checkBlock(grid.padded().pieces('X'));
    Level level = new Declarations(grid, lines).read();
    List<Part> parts = new ArrayList<>(plain.parsedInput().parts());
    for (String line : level.declarations()) {
      parts.add(new Part.Line(line));
    }
    return new Case<>(level, title, new ParsedInput(parts), 0);
  }

  private Optional<String> title() {
    String line = file.nextLine();
    if (line == null) {
      return Optional.empty();
    }
    if (!Words.split(line, 1).get(0).equalsIgnoreCase(TITLE)) {
      lines.unread(line);
      return Optional.empty();
    }
    return Optional.of(line.substring(Words.skipSpaces(line, 0) + TITLE.length()).strip());
  }

  private void checkBlock(List<Piece> halves) {
    Piece first = halves.get(0);
    Piece last = halves.get(halves.size() - 1);
    if (last.row() - first.row() + Math.abs(last.column() - first.column()) > 1) {
      throw lines.error(last, "an 'X' apart from the first", "the block's two cells side by side");
    }
  }
}
