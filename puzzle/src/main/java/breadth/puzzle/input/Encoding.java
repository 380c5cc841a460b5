package breadth.puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Files are UTF-8, or what their byte-order mark says: PowerShell's {@code >} writes UTF-16. */
public final class Encoding {
  private Encoding() {}

  public static InputStream toUtf8(InputStream file) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    if (!in.hasBOM()) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, in.getBOMCharsetName()))
        .setCharset(UTF_8)
        .get();
  }
}
