package breadth.toolkit.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Files are UTF-8, or what their byte-order mark says: PowerShell's {@code >} writes UTF-16. */
public final class Encoding {
  private Encoding() {}

  /** Something in a file that is read all the same, though a judge would not read it. */
  public enum Oddity {
    UTF_16("is in UTF-16 or has zero bytes, and a judge reads only UTF-8"),
    BYTE_ORDER_MARK("begins with a byte-order mark, which a judge takes for part of a word"),
    CTRL_Z("has a Ctrl-Z at the end of a line, which a judge takes for part of a word");

    /** What to say after the file's name. */
    public final String words;

    Oddity(String words) {
      this.words = words;
    }
  }

  /** The UTF-8 of a file that began with a byte-order mark. */
  static final class Marked extends FilterInputStream {
    final Oddity oddity;

    Marked(InputStream utf8, Oddity oddity) {
      super(utf8);
      this.oddity = oddity;
    }
  }

  /** Why a line that was read as UTF-8 looks wrong, if its bytes are in some other encoding. */
  static Optional<String> doubt(String line, byte[] bytes, int from, int to) {
    if (line.indexOf(0) >= 0) {
      return Optional.of("the file has zero bytes, as UTF-16 has; save it as UTF-8");
    }
    byte[] again = line.getBytes(UTF_8);
    // XML names its own encoding, and is decoded by its own parser.
    return Arrays.equals(again, 0, again.length, bytes, from, to) || line.contains("<?xml")
        ? Optional.empty()
        : Optional.of("the file is not UTF-8, so some symbols show as \uFFFD; save it as UTF-8");
  }

  public static InputStream toUtf8(InputStream file) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    if (!in.hasBOM()) {
      return in;
    }
    InputStream utf8 =
        ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, in.getBOMCharsetName()))
            .setCharset(UTF_8)
            .get();
    return new Marked(
        utf8, in.hasBOM(ByteOrderMark.UTF_8) ? Oddity.BYTE_ORDER_MARK : Oddity.UTF_16);
  }
}
