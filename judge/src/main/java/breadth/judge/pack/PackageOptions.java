package breadth.judge.pack;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The choices that decide which problem a package sets.
 *
 * @param puzzle a built-in puzzle's name, or {@link #FILE}
 * @param measure one of that puzzle's own names, so that no text of the user's is in a script
 */
public record PackageOptions(String puzzle, Optional<String> measure, boolean isSingle) {
  /** Any puzzle file, since a file may be renamed between two runs. */
  public static final String FILE = "FILE";

  private static final Pattern WORDS =
      Pattern.compile(
          "(?m)^(?:# made from| +validate) (\\S+)(?: --protocol icpc)?"
              + "(?: --optimize ([\\w-]+))?( --single)?$");

  /** From its {@link #line}, or from an input validator's script, which has the same options. */
  static Optional<PackageOptions> find(String text) {
    Matcher words = WORDS.matcher(text);
    if (!words.find()) {
      return Optional.empty();
    }
    String puzzle = words.group(1).matches("[\\w-]+") ? words.group(1) : FILE;
    return Optional.of(
        new PackageOptions(puzzle, Optional.ofNullable(words.group(2)), words.group(3) != null));
  }

  /** With an earlier run's choices where this one makes none. */
  PackageOptions orElse(PackageOptions earlier) {
    return puzzle.equals(earlier.puzzle)
        ? new PackageOptions(puzzle, measure.or(earlier::measure), isSingle || earlier.isSingle)
        : this;
  }

  String line() {
    return "# made from " + puzzle + flags();
  }

  /** As they are typed in a command, each with a space before it. */
  public String flags() {
    return measureOption() + (isSingle ? " --single" : "");
  }

  String measureOption() {
    return measure.map(name -> " --optimize " + name).orElse("");
  }
}
