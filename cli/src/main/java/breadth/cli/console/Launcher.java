package breadth.cli.console;

import breadth.toolkit.files.Disk;
import breadth.toolkit.read.Words;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The script that started Breadth, as it describes itself in system properties. */
public final class Launcher {
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private Launcher() {}

  /** A line to paste into a shell, which runs this same Breadth with these arguments. */
  public static String command(List<String> args) {
    return Stream.concat(start().stream(), args.stream())
        .map(Launcher::quote)
        .collect(Collectors.joining(" "));
  }

  /** Takes back what the script set for its own use. */
  public static void restore(Map<String, String> environment) {
    switch (System.getProperty("breadth.ctype", "")) {
      case "was" -> environment.remove("LC_CTYPE");
      case "was-empty" -> environment.put("LC_CTYPE", "");
      default -> {}
    }
    if (Boolean.getBoolean("breadth.arenas")) {
      environment.remove("MALLOC_ARENA_MAX");
    }
    if (IS_WINDOWS) {
      environment.remove("BREADTH_JAVA");
      environment.remove("BREADTH_HEAP");
      environment.remove("BREADTH_STRICT");
    }
  }

  private static List<String> start() {
    String given = System.getProperty("breadth.launcher");
    if (given == null) {
      List<String> jars = new ArrayList<>();
      for (String jar : paths(System.getProperty("java.class.path"))) {
        jars.add(new File(jar).getAbsolutePath());
      }
      String java = new File(System.getProperty("java.home"), "bin/java").getPath();
      return List.of(java, "-cp", String.join(File.pathSeparator, jars), "breadth.cli.Main");
    }
    File script = new File(given);
    if (script.getParent() == null || isOnPath(script)) {
      return List.of(script.getName());
    }
    // In full, so that it runs from any folder.
    String path = script.getAbsolutePath().replace("/./", "/");
    return script.canExecute() ? List.of(path) : List.of("sh", path);
  }

  private static boolean isOnPath(File script) {
    return paths(System.getenv("PATH")).stream()
        .map(folder -> new File(folder, script.getName()))
        .filter(file -> file.isFile() && file.canExecute())
        .limit(1)
        .anyMatch(file -> file.isAbsolute() && Disk.isSame(script.toPath(), file.getPath()));
  }

  private static List<String> paths(@Nullable String list) {
    return List.of(Objects.requireNonNullElse(list, "").split(File.pathSeparator, -1));
  }

  private static String quote(String word) {
    // A line break or a tab, as in a script for sh -c, must stay what it is.
    String text =
        Pattern.compile("[^\n\t]+")
            .matcher(word)
            .replaceAll(run -> Matcher.quoteReplacement(Words.printable(run.group())));
    if (IS_WINDOWS) {
      return text.matches("[\\w./:\\\\~-]+") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
    return text.matches("[\\w./:+,-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
