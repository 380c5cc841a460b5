package breadth.sokoban;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Quoting;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;

/** Adds lines to a file, in its own encoding and line ends, and changes none of its bytes. */
final class LineInserter {
  private final byte[] file;
  private final Charset charset;

  /** The bytes of a code unit. Any encoding but UTF-16 is taken to agree with ASCII. */
  private final int width;

  private LineInserter(byte[] file) {
    this.file = file;
    int mark = file.length < 2 ? 0 : ByteBuffer.wrap(file).getChar();
    charset = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : ISO_8859_1;
    width = charset.equals(ISO_8859_1) ? 1 : 2;
  }

  /**
   * The file with more lines.
   *
   * @param added lines of ASCII, by the number that {@link Lines} gives the line they are to follow
   */
  static byte[] into(byte[] file, Map<Long, List<String>> added) {
    return new LineInserter(file).insert(added);
  }

  private byte[] insert(Map<Long, List<String>> added) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int units = file.length / width;
    int copied = 0;
    String ending = "\n";
    long number = 1;
    for (int start = 0; start < units; number++) {
      int end = start;
      while (end < units && unit(end) != '\n' && unit(end) != '\r') {
        end++;
      }
      if (end < units) {
        boolean isPair = unit(end) == '\r' && end + 1 < units && unit(end + 1) == '\n';
        ending = isPair ? "\r\n" : String.valueOf(unit(end));
      }
      List<String> lines = added.get(number);
      if (lines != null) {
        // They go before the line's own ending, so a file that has no last one stays that way.
        int at = end;
        while (at > start && unit(at - 1) == Lines.END_OF_FILE) {
          at--;
        }
        out.write(file, copied, at * width - copied);
        String opening = ending + quoteMarks(start, at);
        out.writeBytes((opening + String.join(opening, lines)).getBytes(charset));
        copied = at * width;
      }
      start = end + ending.length();
    }
    out.write(file, copied, file.length - copied);
    return out.toByteArray();
  }

  /** Other programs read a quoted file only if every line of it is quoted. */
  private String quoteMarks(int start, int end) {
    return Quoting.marksOf(new String(file, start * width, (end - start) * width, charset));
  }

  private char unit(int i) {
    if (width == 1) {
      return (char) (file[i] & 0xFF);
    }
    int high = charset.equals(UTF_16BE) ? 0 : 1;
    return (char) ((file[2 * i + high] << 8) | (file[2 * i + 1 - high] & 0xFF));
  }
}
