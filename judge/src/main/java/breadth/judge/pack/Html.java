package breadth.judge.pack;

import breadth.toolkit.read.Words;
import java.util.List;
import java.util.stream.Collectors;

/** The statement that DOMjudge shows. It shows the file as it is, so the samples are in it. */
final class Html implements Markup {
  @Override
  public String text(String text) {
    return escape(Words.printable(text));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  @Override
  public String code(String text) {
    return "<code>" + text(text) + "</code>";
  }

  @Override
  public String italic(String text) {
    return "<i>" + text(text) + "</i>";
  }

  @Override
  public String number(String digits) {
    return digits;
  }

  @Override
  public String todo(String task) {
    return "<!-- TODO: " + task + " -->\n";
  }

  @Override
  public String paragraph(String marked) {
    return "<p>" + marked + "</p>\n";
  }

  @Override
  public String list(List<String> items) {
    return items.stream()
        .map(item -> "  <li>" + item + "</li>\n")
        .collect(Collectors.joining("", "<ul>\n", "</ul>\n"));
  }

  @Override
  public String heading(String text) {
    return "\n<h2>" + text + "</h2>\n";
  }

  @Override
  public String page(String title, String body, List<Sample> samples) {
    StringBuilder page =
        new StringBuilder(
            """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>%1$s</title>
            <style>
              body { max-width: 45em; margin: 2em auto; padding: 0 1em; font: 1em/1.5 sans-serif; }
              code { white-space: pre; background: #eee; }
              pre { padding: 0.5em; overflow: auto; line-height: 1.2; background: #eee; }
            </style>

            <h1>%1$s</h1>
            %2$s\
            """
                .formatted(text(title), body));
    for (int i = 0; i < samples.size(); i++) {
      page.append(heading("Sample input " + (i + 1)))
          .append(block(samples.get(i).input()))
          .append(heading("Sample output " + (i + 1)))
          .append(block(samples.get(i).answer()));
    }
    return page + "</html>\n";
  }

  /** A browser drops the first line break, so a sample may begin with an empty line. */
  private static String block(String lines) {
    return "<pre>\n" + escape(lines) + "</pre>\n";
  }
}
