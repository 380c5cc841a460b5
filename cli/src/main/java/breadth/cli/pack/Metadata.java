package breadth.cli.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import java.util.regex.Pattern;

/** A package's {@code problem.yaml}. */
final class Metadata {
  static final String FILE = "problem.yaml";

  private static final Pattern CUSTOM = Pattern.compile("(?m)^validation *: *[\"']?custom");
  private static final int USUAL_OUTPUT_MB = 8;

  private Metadata() {}

  static String text(String title, long seed, boolean hasOutputValidator, long longestAnswer) {
    // verifyproblem wants room for twice the longest answer.
    long outputMb = ((2 * longestAnswer) >> 20) + 1;
    return """
    name: '%s'
    uuid: %s
    # author: YOUR NAME
    # source: THE CONTEST OR COURSE
    # license: cc by-sa
    %s
    limits:
      output: %s
    """
        .formatted(
            title.replace("'", "''"),
            UUID.nameUUIDFromBytes((title + " " + seed).getBytes(UTF_8)),
            hasOutputValidator
                ? "validation: custom"
                : "validation: default\nvalidator_flags: case_sensitive",
            Math.max(USUAL_OUTPUT_MB, outputMb));
  }

  static boolean asksForOutputValidator(byte[] file) {
    return CUSTOM.matcher(new String(file, UTF_8)).find();
  }
}
