package breadth.cli.view;

import breadth.cli.arguments.Arguments;
import breadth.cli.console.Failure;
import breadth.cli.console.InputFile;
import breadth.toolkit.files.Disk;
import breadth.viewer.Page;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Decides where the page goes, without harm to any file of the user's. */
final class PagePath {
  private PagePath() {}

  static Path choose(Arguments arguments) {
    Path page = Path.of(arguments.text("output").orElseGet(() -> defaultName(arguments)));
    if (!Files.exists(page)) {
      return page;
    }
    List<String> sources = new ArrayList<>(arguments.paths());
    sources.add(arguments.operand());
    arguments.text("compare").ifPresent(sources::add);
    for (String source : sources) {
      // Standard input may be a file too, and on most systems this names it.
      if (Disk.isSame(page, source.equals(InputFile.STANDARD_INPUT) ? "/dev/stdin" : source)) {
        throw Failure.because("the page would overwrite " + page + "; name another with -o");
      }
    }
    try {
      if (!arguments.has("output") && !Page.isOurs(page)) {
        throw Failure.because(
            page + " exists and is not a page that view wrote; name the page with -o");
      }
    } catch (IOException e) {
      throw Failure.because("cannot check " + page + ": " + e.getMessage());
    }
    return page;
  }

  private static String defaultName(Arguments arguments) {
    String input = arguments.paths().get(0);
    String stem =
        input.equals(InputFile.STANDARD_INPUT)
            ? arguments.problem().name()
            : new File(input).getName().replaceFirst("(?<=.)\\.[^.]*$", "");
    return stem
        + arguments.text("case").map(list -> "-" + list.replaceAll("[^\\d,-]", "")).orElse("")
        + ".html";
  }
}
