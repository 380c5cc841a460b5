package breadth.cli.pack;

import breadth.cli.shell.Failure;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/**
 * The validators. Each is a folder with the format's two scripts and a copy of Breadth. It has no
 * folders inside, since DOMjudge keeps only the files' names, and only build and run executable.
 */
final class Validators {
  static final String INPUT = "input_validators/breadth/";
  static final String OUTPUT = "output_validators/breadth/";

  /** The same for every puzzle file, so that no text of the user's is in a script. */
  private static final String CLASSES = "puzzle.classes";

  /** The oldest Java that a judge may have. */
  static final int JAVA = 17;

  private final Map<String, byte[]> shared = new TreeMap<>();
  private final String puzzle;

  /** {@code name} is a built-in puzzle's, and is not used if there are classes. */
  Validators(String name, Optional<byte[]> classes) {
    classes.ifPresent(bytes -> shared.put(CLASSES, bytes));
    puzzle = classes.isPresent() ? "\"$here/" + CLASSES + "\"" : name;
    addJars();
  }

  void addInput(Contents contents, String options) {
    add(contents, INPUT, "validate %s --protocol icpc%s".formatted(puzzle, options));
  }

  void addOutput(Contents contents, String options) {
    add(
        contents,
        OUTPUT,
        "check %s --protocol icpc%s -- \"$1\" \"$2\" \"$3\"".formatted(puzzle, options));
  }

  private void add(Contents contents, String folder, String command) {
    shared.forEach((name, bytes) -> contents.add(folder + name, bytes));
    contents.addScript(
        folder + "build",
        script(
            "Fails unless the puzzle can be loaded here.", "generate " + puzzle + " >/dev/null"));
    contents.addScript(
        folder + "run", script("Exits with 42 to accept, and with 43 to reject.", command));
  }

  private static String script(String comment, String command) {
    return """
    #!/bin/sh
    # %s
    here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
    export LC_ALL=C.UTF-8
    exec java -XX:+UseSerialGC -XX:-UsePerfData -Xmx1536m -jar "$here/breadth.jar" \\
      %s
    """
        .formatted(comment, command);
  }

  /** The jar that is running, and those that its manifest names. */
  private void addJars() {
    try {
      File main =
          new File(Validators.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (JarFile jar = new JarFile(main)) {
        shared.put("breadth.jar", Files.readAllBytes(main.toPath()));
        String others = jar.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        for (String name : Objects.requireNonNull(others).split(" ", -1)) {
          shared.put(name, Files.readAllBytes(main.toPath().resolveSibling(name)));
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw Failure.because("cannot copy Breadth's jars into the validators: " + e.getMessage());
    }
  }
}
