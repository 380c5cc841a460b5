package breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A finished run of the command. */
record Ran(int status, String out, String err) {
  /** Runs it in this process. A bar in the input is a line break. */
  static Ran breadth(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        Console.plain(new ByteArrayInputStream(input.replace('|', '\n').getBytes(UTF_8)), out, err);
    int status = Main.run(Arrays.stream(args).map(Object::toString).toList(), console);
    return new Ran(status, out.toString(UTF_8), err.toString(UTF_8).replace("\r", ""));
  }

  static Ran line(String input, String words) {
    return breadth(input, (Object[]) words.split(" ", -1));
  }
}
