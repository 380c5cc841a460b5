package breadth.cli.pack;

import breadth.puzzle.input.Words;
import java.util.stream.Collectors;

/** Keeps text as text in LaTeX. */
final class Latex {
  /** The first of two symbols that TeX would join into one, as it makes -- a dash. */
  private static final String LIGATURE = "([-<>,'`])(?=\\1)|[!?](?=`)";

  private Latex() {}

  static String text(String text) {
    return Words.printable(text)
        .codePoints()
        .mapToObj(Latex::symbol)
        .collect(Collectors.joining())
        .replaceAll(LIGATURE, "$0\\\\mbox{}");
  }

  /** As it is typed in a file. */
  static String code(String text) {
    return "\\texttt{" + text(text) + "}";
  }

  /** Each of these symbols once. */
  static String symbols(String symbols) {
    return symbols
        .chars()
        .distinct()
        .mapToObj(symbol -> symbol == ' ' ? "a space" : code(Character.toString(symbol)))
        .collect(Collectors.joining(" "));
  }

  private static String symbol(int symbol) {
    return switch (symbol) {
      case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) symbol;
      case '\\' -> "\\textbackslash{}";
      case '^' -> "\\textasciicircum{}";
      case '~' -> "\\textasciitilde{}";
      // Bare, it would begin an optional argument of an item.
      case '[' -> "{[}";
      default -> Character.toString(symbol);
    };
  }
}
