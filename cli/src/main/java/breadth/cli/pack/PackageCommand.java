package breadth.cli.pack;

import static breadth.cli.shell.Arguments.flag;
import static breadth.cli.shell.Arguments.option;

import breadth.cli.load.PuzzleFile;
import breadth.cli.shell.Arguments;
import breadth.cli.shell.Command;
import breadth.cli.shell.Console;
import breadth.cli.shell.Failure;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.SearchOptions;
import breadth.cli.shell.Status;
import breadth.puzzle.Framing;
import breadth.puzzle.input.Words;
import breadth.toolkit.rules.Problem;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.cli.Options;

/** {@code breadth package}. */
public final class PackageCommand implements Command {
  @Override
  public String name() {
    return "package";
  }

  @Override
  public String usage() {
    return "PUZZLE DIR [--accepted FILE]... [OPTION...]";
  }

  @Override
  public String help() {
    return """
    Write a problem for DOMjudge or Kattis, in the ICPC package format.
    It has problem.yaml, a statement to edit, samples, secret data, an input validator, and an
    output validator if the answer is a route. The validators need sh and Java 17, or for a puzzle
    file a JDK. The format wants DIR's name to be small letters and digits.

    Example:
      breadth package pushing-boxes boxes --accepted boxes.cpp
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("accepted", "FILE", "a right solution; may be repeated"))
        .addOption(option("sample", "FILE", "a sample input; may be repeated (default: generated)"))
        .addOption(option("seed", "N", "picks the secret data (default: DIR's last, or a new one)"))
        .addOption(Arguments.single())
        .addOption(SearchOptions.optimize())
        .addOption(flag("force", "write the package again, keeping your edits"));
  }

  @Override
  public int run(List<String> args, Console console) {
    Arguments arguments = new Arguments(this, args);
    Problem problem = arguments.problem();
    if (arguments.files().size() != 1 || arguments.files().get(0).isEmpty()) {
      throw arguments.misuse("name a PUZZLE, then one DIR");
    }
    Path root = Path.of(arguments.files().get(0));
    PackageFolder folder = new PackageFolder(root);
    if (!arguments.has("force")) {
      // Making the data takes a while, so the usual refusal comes first.
      folder.checkFree(List.of(Metadata.FILE, Checksums.FILE));
    }
    // With a usual seed, any contestant could generate the secret data.
    long unguessed = folder.seed().orElseGet(() -> new SecureRandom().nextLong() >>> 1);
    long seed = arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, unguessed);

    Contents contents = new Contents();
    Submissions.add(contents, arguments.texts("accepted"), console);
    Framing framing = arguments.framing();
    TestData data = new TestData(problem, framing, contents);
    List<String> samples = new ArrayList<>(arguments.texts("sample"));
    while (folder.has(TestData.givenSample(samples.size() + 1))) {
      samples.add(root.resolve(TestData.givenSample(samples.size() + 1)).toString());
    }
    samples.forEach(path -> data.addGivenSample(path, InputFile.bytes(path, console)));
    if (samples.isEmpty()) {
      data.generateSamples();
    }
    data.generateSecrets(seed).forEach(line -> console.say("breadth: note: left out: " + line));
    boolean hasRoutes = data.hasRoutes();
    checkMetadata(folder, hasRoutes);
    addValidators(contents, hasRoutes, arguments, console);
    contents.add(
        Metadata.FILE,
        Metadata.text(Statement.title(problem), seed, hasRoutes, data.longestAnswer()));
    contents.add(Statement.FILE, Statement.text(problem, framing, data));
    if (!arguments.has("force")) {
      folder.checkFree(contents.files.keySet());
    }

    Consumer<String> notes = note -> console.say("breadth: " + Words.printable(note));
    folder.write(contents, seed, notes);
    notes.accept(
        "wrote %s: %s and %s, from the seed %s"
            .formatted(
                root,
                Words.count(data.samples(), "sample"),
                Words.count(data.secrets(), "secret input"),
                seed));
    stepsLeft(root, folder).forEach(notes);
    return Status.OK;
  }

  private static void addValidators(
      Contents contents, boolean hasRoutes, Arguments arguments, Console console) {
    Validators validators =
        new Validators(
            arguments.problem().name(),
            Optional.of(arguments.operand())
                .filter(operand -> operand.endsWith(PuzzleFile.SUFFIX))
                .map(
                    path ->
                        PuzzleFile.classes(path, InputFile.bytes(path, console), Validators.JAVA)));
    // Loading the puzzle has shown the measure to be one of its own names.
    String measure = arguments.text("optimize").map(name -> " --optimize " + name).orElse("");
    validators.addInput(contents, measure + (arguments.has("single") ? " --single" : ""));
    if (hasRoutes) {
      validators.addOutput(contents, measure);
    }
  }

  /** An edited problem.yaml is kept, so it must not have the judge compare in the wrong way. */
  private static void checkMetadata(PackageFolder folder, boolean hasRoutes) {
    if (!folder.isUsers(Metadata.FILE)) {
      return;
    }
    boolean isCustom =
        folder.read(Metadata.FILE).filter(Metadata::asksForOutputValidator).isPresent();
    if (hasRoutes ? !isCustom : isCustom && folder.has(Validators.OUTPUT)) {
      throw Failure.because(
          "your %s must say 'validation: %s', as the answer is %s route; change it, and run again"
              .formatted(Metadata.FILE, hasRoutes ? "custom" : "default", hasRoutes ? "a" : "no"));
    }
  }

  private static List<String> stepsLeft(Path root, PackageFolder folder) {
    List<String> steps = new ArrayList<>();
    if (folder.read(Statement.FILE).filter(Statement::isUnfinished).isPresent()) {
      steps.add("to do: finish the statement, " + root.resolve(Statement.FILE));
    }
    if (!folder.has(Submissions.FOLDER)) {
      steps.add("to do: put a right solution in " + root.resolve(Submissions.FOLDER));
    }
    if (!String.valueOf(root.toAbsolutePath().normalize().getFileName()).matches("[a-z0-9]+")) {
      steps.add("to do: rename the folder, since the format allows only small letters and digits");
    }
    return steps;
  }
}
