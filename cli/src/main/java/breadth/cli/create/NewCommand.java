package breadth.cli.create;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.cli.shell.Launcher;
import breadth.cli.shell.Status;
import breadth.toolkit.files.Drafts;
import breadth.toolkit.load.PuzzleFile;
import breadth.toolkit.read.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.Options;
import org.apache.commons.io.IOUtils;

/** {@code breadth new}. */
public final class NewCommand implements Command {
  /** What the template calls its class. */
  private static final String PLACEHOLDER = "NAME";

  @Override
  public String name() {
    return "new";
  }

  @Override
  public String usage() {
    return "NAME";
  }

  @Override
  public String help() {
    return """
    Start a puzzle of your own: write NAME.java, a working maze to edit, and a sample, NAME.txt.
    It overwrites nothing. A puzzle file is a program, and runs with your rights.

    Example:
      breadth new Maze
      breadth solve Maze.java Maze.txt --show
    """;
  }

  @Override
  public Options options() {
    return new Options();
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    if (args.size() != 1 || args.get(0).equals("--")) {
      throw arguments.misuse("give one NAME, such as Maze");
    }
    String stem = args.get(0).replaceFirst("\\.java$", "");
    String name = new File(stem).getName();
    String template = resource("Puzzle.template");
    if (!name.matches("\\p{Lu}[\\p{L}\\d_]*")) {
      throw arguments.misuse(
          "the name "
              + Words.quote(name)
              + " must be a class's: a capital, then letters and digits, such as MyMaze");
    }
    String code = template.replaceAll("/\\*.*|//.*|\".*\"|'.'|" + PLACEHOLDER, "");
    if (List.of(code.split("\\W+", -1)).contains(name)) {
      throw Failure.because(
          "the file needs the name "
              + name
              + " for one of Breadth's or Java's classes; choose another, such as My"
              + name);
    }
    Path source = Path.of(stem + PuzzleFile.SUFFIX);
    Path sample = Path.of(stem + ".txt");
    for (Path file : List.of(source, sample)) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw Failure.because(file + " exists; choose another name");
      }
    }
    try (Drafts drafts = new Drafts(source.resolveSibling(""))) {
      drafts.add(source.getFileName().toString(), template.replace(PLACEHOLDER, name));
      drafts.add(sample.getFileName().toString(), resource("sample.txt"));
      drafts.commit();
    }
    List<String> lines = new ArrayList<>();
    lines.add("Wrote " + source + " and " + sample + ". Try them, then edit the rules:");
    lines.add(
        "  " + Launcher.command(List.of("solve", source.toString(), sample.toString(), "--show")));
    lines.add("");
    lines.add("For completion in an IDE, add these to the project's libraries:");
    PuzzleFile.classPath().forEach(jar -> lines.add("  " + jar));
    lines.add(
        "In IntelliJ IDEA that is File > Project Structure > Libraries; in VS Code, the setting");
    lines.add("java.project.referencedLibraries; in Eclipse, Build Path > Add External Archives.");
    console.out().lines(lines.stream().map(Words::printable).toList());
    return Status.OK;
  }

  private static String resource(String name) {
    try {
      return IOUtils.toString(
          Objects.requireNonNull(NewCommand.class.getResource(name), name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
