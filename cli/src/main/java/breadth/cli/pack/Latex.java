package breadth.cli.pack;

import breadth.puzzle.input.Words;
import java.util.stream.Collectors;

/** Keeps text as text in LaTeX. */
final class Latex {
  private Latex() {}

  static String text(String text) {
    return Words.printable(text).codePoints().mapToObj(Latex::symbol).collect(Collectors.joining());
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
      // In braces, these make no ligature and begin no optional argument.
      case '-', '[', ']', '<', '>', '`', '\'' -> "{" + (char) symbol + "}";
      default -> Character.toString(symbol);
    };
  }
}
