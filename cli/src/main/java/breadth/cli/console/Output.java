package breadth.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.draw.Json;
import breadth.toolkit.draw.JsonFields;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Standard output, buffered. Unlike {@code System.out}, it does not hide a failed write. */
public final class Output {
  private final OutputStream stream;

  Output(OutputStream stream) {
    this.stream = new BufferedOutputStream(stream, 1 << 16);
  }

  public void line(String line) {
    text(line);
    text("\n");
  }

  public void text(String text) {
    try {
      stream.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  public void lines(Iterable<String> lines) {
    for (String line : lines) {
      line(line);
    }
  }

  /** Writes one JSON object on one line. */
  public void json(JsonFields fields) {
    try {
      Json.write(fields, stream);
      stream.write('\n');
    } catch (IOException e) {
      throw failure(e);
    }
  }

  public void flush() {
    try {
      stream.flush();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static Failure failure(IOException e) {
    return isClosedPipe(Objects.requireNonNullElse(e.getMessage(), ""))
        ? Failure.quiet()
        : Failure.because("cannot write the output: " + e.getMessage());
  }

  /** Java gives only the system's message, in the user's language: so break a pipe and compare. */
  private static boolean isClosedPipe(String message) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException broken) {
      if (message.equals(broken.getMessage())) {
        return true;
      }
    }
    return message.contains("pipe");
  }
}
