package breadth.puzzle.input;

import breadth.puzzle.Format;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the boards in a judge's file: its count, where each begins, and its end. */
@SuppressWarnings("exports") // JSpecify is for our checks, and no client needs it.
public final class JudgeFile<B> implements CaseReader<Case<B>> {
  private static final long UNCOUNTED = -1;

  private final Lines lines;
  private final Format<B> format;
  private final Deque<Case<B>> queries = new ArrayDeque<>();
  private long declared = UNCOUNTED;
  private long boards;
  private Parser.Opening opening = Parser.Opening.OTHER;

  public JudgeFile(Lines lines, Format<B> format) {
    this.lines = lines;
    this.format = format;
  }

  @Override
  public @Nullable Case<B> next() {
    while (queries.isEmpty() && findBoard()) {
      Parser parser = new Parser(lines, format.mostCells(), isAtStart(), this::nextSize);
      List<B> read = format.reader().apply(parser);
      Sketch sketch = parser.finish();
      for (B board : read) {
        queries.add(new Case<>(board, Optional.empty(), sketch, queries.size()));
      }
      opening = parser.opening();
      boards++;
    }
    return queries.poll();
  }

  /** Moves to the first line of the next board. False if the file has ended properly. */
  private boolean findBoard() {
    String line = lines.nextFilled();
    if (isAtStart() && line == null) {
      throw lines.error(1, 1, "an empty file", "a board");
    }
    if (isAtStart() && line != null && format.framing().isCounted() && count(line) >= 0) {
      declared = count(line);
      line = lines.nextFilled();
    }
    if (boards == declared) {
      return end(line, "the end of the file, as its count is " + declared);
    }
    if (line == null) {
      // Where boards are missing, reading one says what it should have begun with.
      return declared != UNCOUNTED;
    }
    if (declared == UNCOUNTED && isLastLine(line)) {
      return end(lines.nextFilled(), "the end of the file after " + line.strip());
    }
    if (opening == Parser.Opening.NO_SIZE) {
      return end(line, "the end of the file, as its first board has no size line");
    }
    // A size line marks a new board beyond doubt, so those may be many where a judge has one.
    if (boards > 0 && format.framing().isSingle() && opening != Parser.Opening.SIZE) {
      return end(line, "the end of the file");
    }
    lines.unread(line);
    return true;
  }

  private boolean isAtStart() {
    return boards == 0 && declared == UNCOUNTED;
  }

  private boolean isLastLine(String line) {
    String last = opening == Parser.Opening.OTHER ? "" : "0 0";
    List<String> words =
        Words.split(
            format.framing().lastLine().isEmpty() ? last : format.framing().lastLine(),
            Integer.MAX_VALUE);
    return Words.split(line, words.size() + 1).equals(words);
  }

  private String nextSize() {
    if (declared != UNCOUNTED) {
      return "the size of board " + (boards + 1) + " of " + declared;
    }
    return boards == 0 ? Parser.SIZE : "the next board's size, or the end of the file";
  }

  private boolean end(@Nullable String line, String expected) {
    if (line != null) {
      throw lines.unexpected(line, expected);
    }
    return false;
  }

  private static long count(String line) {
    List<String> words = Words.split(line, 2);
    return words.size() == 1 ? Words.number(words.get(0)) : -1;
  }
}
