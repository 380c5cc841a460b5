package breadth.toolkit.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** A working puzzle file for a new author to edit, and an input for it. */
public final class PuzzleTemplate {
  /** What the template calls its class. */
  private static final String PLACEHOLDER = "NAME";

  private PuzzleTemplate() {}

  public static String source(String className) {
    return resource("Puzzle.template").replace(PLACEHOLDER, className);
  }

  public static String sample() {
    return resource("sample.txt");
  }

  /** Whether its code has this name already, so that the puzzle's class cannot take it. */
  public static boolean uses(String name) {
    String code = source("").replaceAll("/\\*.*|//.*|\".*\"|'.'", "");
    return List.of(code.split("\\W+", -1)).contains(name);
  }

  private static String resource(String name) {
    try {
      return IOUtils.toString(
          Objects.requireNonNull(PuzzleTemplate.class.getResource(name), name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
