package breadth.judge.pack;

import breadth.toolkit.read.Words;
import java.util.List;
import java.util.stream.Collectors;

/** The statement that the format asks for. The tools that print it add the samples. */
final class Latex implements Markup {
  /** The first of two symbols that TeX would join into one, as it makes -- a dash. */
  private static final String LIGATURE = "([-<>,'`])(?=\\1)|[!?](?=`)";

  @Override
  public String text(String text) {
    return Words.printable(text)
        .codePoints()
        .mapToObj(Latex::symbol)
        .collect(Collectors.joining())
        .replaceAll(LIGATURE, "$0\\\\mbox{}");
  }

  @Override
  public String code(String text) {
    return "\\texttt{" + text(text) + "}";
  }

  @Override
  public String italic(String text) {
    return "\\emph{" + text(text) + "}";
  }

  @Override
  public String number(String digits) {
    return "$" + digits + "$";
  }

  @Override
  public String todo(String task) {
    return "% TODO: " + task + "\n";
  }

  @Override
  public String paragraph(String marked) {
    return "\n" + marked + "\n";
  }

  @Override
  public String list(List<String> items) {
    return items.stream()
        .map(item -> "  \\item " + item + "\n")
        .collect(Collectors.joining("", "\\begin{itemize}\n", "\\end{itemize}\n"));
  }

  @Override
  public String heading(String text) {
    return "\n\\section*{" + text + "}\n";
  }

  @Override
  public String page(String title, String body, List<Sample> samples) {
    return "%%%% plainproblemname: %s\n\\problemname{%s}\n\n%s".formatted(title, text(title), body);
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
