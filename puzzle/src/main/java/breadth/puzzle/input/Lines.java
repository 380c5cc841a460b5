package breadth.puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.puzzle.kernel.Piece;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file's lines, numbered. It never waits for more input than the line that is asked for, so a
 * board typed at a terminal is complete with its last row.
 */
@SuppressWarnings("exports") // JSpecify is for our checks, and no client needs it.
public final class Lines {
  /** Room for the widest board with a space after each cell. */
  private static final int LONGEST_LINE = 64 << 20;

  private final String name;
  private final InputStream in;
  private byte[] buffer = new byte[1 << 12];
  private ByteBuffer words = TerrainCodes.words(buffer);
  private int lastStart;
  private int start;
  private int end;
  private boolean ended;
  private boolean afterCarriageReturn;
  private int commentStart = -1;
  private long number;
  private @Nullable String unread;

  /** Reads UTF-8, as from {@link Encoding#toUtf8}. */
  public Lines(String name, InputStream in) {
    this.name = name;
    this.in = in;
  }

  public static Lines of(String name, String text) {
    return new Lines(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** From a file's bytes, in any encoding that {@link Encoding} knows. */
  public static Lines of(String name, byte[] file) {
    try {
      return new Lines(name, Encoding.toUtf8(new ByteArrayInputStream(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The number of the last line read, from 1. */
  public long number() {
    return number;
  }

  /** The file and the last line read, as messages name them. */
  public String place() {
    return name + ":" + number;
  }

  /** The next line without its ending, or null after the last. */
  public @Nullable String next() {
    String line = unread != null ? unread : read();
    unread = null;
    if (line != null) {
      number++;
    }
    return line;
  }

  /** From now on, a line that starts with this symbol counts as empty. */
  public void skipCommentsAfter(char symbol) {
    commentStart = symbol;
  }

  /** The next line that has more than spaces, or null after the last. */
  public @Nullable String nextFilled() {
    String line = next();
    while (line != null && !isFilled(line)) {
      line = next();
    }
    return line;
  }

  /** Whether {@link #nextFilled} has a line that has begun to arrive. */
  public boolean hasFilledLineAtHand() {
    while (unread != null || hasArrived()) {
      String line = next();
      if (line == null) {
        return false;
      }
      if (isFilled(line)) {
        unread(line);
        return true;
      }
    }
    return false;
  }

  private boolean hasArrived() {
    skipLineFeed();
    return start < end;
  }

  private boolean isFilled(String line) {
    int first = Words.skipSpaces(line, 0);
    return first < line.length() && line.charAt(first) != commentStart;
  }

  /** The bytes from the first word of the line just read to the end, for a parser of its own. */
  public InputStream fromLastLine() {
    int from = lastStart;
    while (from < end && (buffer[from] == ' ' || buffer[from] == '\t')) {
      from++;
    }
    InputStream rest = ended ? InputStream.nullInputStream() : in;
    return new SequenceInputStream(new ByteArrayInputStream(buffer, from, end - from), rest);
  }

  /** Gives the last line back, to be read again. */
  public void unread(String line) {
    unread = line;
    number--;
  }

  /**
   * The fast way through a clean file: if the next line is at hand, is exactly {@code width} bytes
   * and holds only terrain, takes it and leaves its codes in {@code cells}.
   */
  boolean nextCoded(int width, TerrainCodes codes, ByteBuffer cells, int offset) {
    skipLineFeed();
    if (unread == null && end - start <= width && lineLength(0) == end - start) {
      fill();
      skipLineFeed();
    }
    if (unread != null
        || end - start <= width
        || !isEnding(buffer[start + width])
        || !codes.translate(words, start, width, cells, offset)) {
      return false;
    }
    takeLine(width);
    number++;
    return true;
  }

  /** An error at an index of the last line read. */
  public BadInput error(int index, String found, String expected) {
    return error(number, index + 1, found, expected);
  }

  public BadInput error(Piece piece, String found, String expected) {
    return error(piece.line(), piece.lineColumn(), found, expected);
  }

  public BadInput error(long line, int column, String found, String expected) {
    return new BadInput(
        "%s:%d:%d: found %s, expected %s"
            .formatted(Words.printable(name), line, column, found, expected));
  }

  /** An error at the whole of the last line read or, if that was null, at the end of the file. */
  public BadInput unexpected(@Nullable String line, String expected) {
    return line == null
        ? error(number + 1, 1, "the end of the file", expected)
        : error(Words.skipSpaces(line, 0), Words.quote(line.strip()), expected);
  }

  private @Nullable String read() {
    int length = 0;
    do {
      skipLineFeed();
      length = lineLength(length);
    } while (start + length == end && fill());
    if (start == end) {
      return null;
    }
    String line = new String(buffer, start, length, UTF_8);
    takeLine(length);
    return line;
  }

  /** How much of the next line is at hand, given that this much is. */
  private int lineLength(int known) {
    int at = start + known;
    while (at < end && !isEnding(buffer[at])) {
      at++;
    }
    return at - start;
  }

  private void takeLine(int length) {
    lastStart = start;
    start += length;
    afterCarriageReturn = start < end && buffer[start++] == '\r';
  }

  private void skipLineFeed() {
    if (afterCarriageReturn && start < end) {
      afterCarriageReturn = false;
      start += buffer[start] == '\n' ? 1 : 0;
    }
  }

  private static boolean isEnding(byte symbol) {
    return symbol == '\n' || symbol == '\r';
  }

  private boolean fill() {
    if (ended) {
      return false;
    }
    int kept = end - start;
    if (kept == LONGEST_LINE) {
      throw error(number + 1, 1, "a line of 64 MB or more", "a shorter one");
    }
    // The buffer starts small, and grows for a file or a line that fills it.
    if (end == buffer.length && (start == 0 || buffer.length < 1 << 17)) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
      words = TerrainCodes.words(buffer);
    }
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, kept);
    }
    start = 0;
    end = kept;
    try {
      int count = in.read(buffer, end, buffer.length - end);
      ended = count < 0;
      end += Math.max(0, count);
    } catch (IOException e) {
      throw new UncheckedIOException(Words.printable(name) + ": " + e.getMessage(), e);
    }
    return !ended;
  }
}
