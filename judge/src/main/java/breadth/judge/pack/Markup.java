package breadth.judge.pack;

import java.util.List;
import java.util.stream.Collectors;

/** A language that a statement is written in. */
interface Markup {
  /** Plain text, which stays text whatever symbols it has. */
  String text(String text);

  /** Plain text as it is typed in a file. */
  String code(String text);

  String italic(String text);

  String number(String digits);

  /** A line that only the statement's author sees. */
  String todo(String task);

  /** Of text that is marked up already, as are a list's items. */
  String paragraph(String marked);

  String list(List<String> items);

  String heading(String text);

  /** The whole file. */
  String page(String title, String body, List<Sample> samples);

  record Sample(String input, String answer) {}

  /** Each of these symbols once. */
  default String symbols(String symbols) {
    return symbols
        .chars()
        .distinct()
        .mapToObj(symbol -> symbol == ' ' ? "a space" : code(Character.toString(symbol)))
        .collect(Collectors.joining(" "));
  }
}
