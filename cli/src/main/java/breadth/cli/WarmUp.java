package breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Console;
import breadth.puzzle.override.BuiltIn;
import breadth.puzzles.catalog.Catalog;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * Solves each puzzle's example, so that the launcher can archive the classes that solving loads.
 */
public final class WarmUp {
  private WarmUp() {}

  public static void main(String[] args) {
    Console.system().say("loading classes");
    OutputStream nowhere = OutputStream.nullOutputStream();
    for (BuiltIn<?, ?> puzzle : Catalog.puzzles()) {
      for (String form : List.of("-", "--json", "--show")) {
        InputStream example = new ByteArrayInputStream(puzzle.example().getBytes(UTF_8));
        Main.run(List.of("solve", puzzle.name(), form), Console.plain(example, nowhere, nowhere));
      }
    }
  }
}
