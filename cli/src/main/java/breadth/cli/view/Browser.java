package breadth.cli.view;

import breadth.cli.console.Console;
import breadth.toolkit.read.Words;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Hands a page to the user's browser. No shell sees its name. */
final class Browser {
  /** A launcher that fails does so at once; one that is the browser itself never ends. */
  private static final int SECONDS_TO_FAIL = 2;

  private Browser() {}

  /** The page is written whatever happens here, so a failure is only a remark. */
  static void open(Path page, Console console) {
    List<String> command = command(System.getProperty("os.name"), page);
    try {
      Process launcher =
          new ProcessBuilder(command)
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      if (launcher.waitFor(SECONDS_TO_FAIL, TimeUnit.SECONDS) && launcher.exitValue() != 0) {
        giveUp(command.get(0) + " ended with status " + launcher.exitValue(), page, console);
      }
    } catch (IOException e) {
      giveUp("cannot run " + command.get(0), page, console);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static List<String> command(String system, Path page) {
    String address = page.toAbsolutePath().toUri().toASCIIString();
    if (system.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", address);
    }
    return List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
  }

  private static void giveUp(String reason, Path page, Console console) {
    console.say(Words.printable("breadth: " + reason + "; open " + page + " in a browser"));
  }
}
