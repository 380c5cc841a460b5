package breadth.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Packages written by the built program, whose validators are run as a judge runs them. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class PackageIT {
  private static final Path BREADTH =
      Path.of(System.getProperty("project.root"), "cli/target/app/bin/breadth");
  private static final String STATEMENT = "p/problem_statement/problem.en.tex";

  @TempDir Path folder;

  /** A walk to the right, in a file whose name and words need care in every language. */
  private Path puzzle(String answer) throws IOException {
    return Files.writeString(
        folder.resolve("it's $(a) puzzle.java"),
        """
        import breadth.puzzle.*;
        import java.util.List;

        public class Walk_$ implements Puzzle<Integer, Integer> {
          public Format<Integer> input() {
            return Format.of(in -> in.count("N_{1}", 1, 9)).promise("\\\\input 100%% <b>", n -> n != 7);
          }
          public List<Integer> starts(Integer n) { return List.of(0); }
          public void moves(Integer n, Integer at, MoveList<Integer> moves) {
            if (at < n) { moves.add("a", at + 1); moves.add("b", at + 1); }
          }
          public boolean isGoal(Integer n, Integer at) { return at.equals(n); }
          public Answer answer(Integer n) { return Answer.%s; }
        }
        """
            .formatted(answer));
  }

  @Test
  void aBuiltInsValidatorsJudgeFromAnotherFolder() throws Exception {
    assertThat(run("", BREADTH, "package", "pushing-boxes", "p", "--seed", 1).err())
        .contains("finish the statement", "put a right solution");
    Path input = build("input");
    Path output = build("output");
    assertThat(run("1 3\nSBT\n0 0\n", "sh", "-c", "cat | \"$0\"", input).status()).isEqualTo(42);
    assertThat(run(read("p/data/secret/01.in"), input).status()).isEqualTo(42);
    assertThat(run("1 3\nSBT \n0 0\n", input).status()).isEqualTo(43);

    Files.writeString(folder.resolve("in"), "3 4\nS...\n.#..\n..BT\n0 0\n");
    Files.writeString(folder.resolve("ans"), "Maze #1\nsseE\n\n");
    assertThat(run("Maze #1\nsseE\n", output, "in", "ans", "./", "-flag").status()).isEqualTo(42);
    assertThat(run("Maze #1\newsseE\n", output, "in", "ans", "./").status()).isEqualTo(43);
    assertThat(read("judgemessage.txt")).contains("4 moves suffice");
    Files.writeString(folder.resolve("in"), "3 4\nS...\n....\n..BT\n0 0\n");
    for (String route : List.of("sseE", "essE")) {
      assertThat(run("Maze #1\n" + route, output, "in", "ans", "./").status()).isEqualTo(42);
    }
    assertThat(
            List.of(
                run("Maze #1\nsseE", output, "in", "ans", "./", "case_sensitive", "--exact")
                    .status(),
                run("Maze #1\nessE", output, "in", "ans", "./", "case_sensitive", "--exact")
                    .status()))
        .containsExactly(42, 43);
    assertThat(run("", output, "missing", "ans", "./").status()).isNotIn(42, 43);
  }

  @Test
  void aPuzzleFileIsCarriedAlongAndItsTextStaysText() throws Exception {
    Path source = puzzle("bestRoute().saying(\"#{route}\")");
    Files.writeString(folder.resolve("a.py"), "a");
    Files.writeString(folder.resolve("b.py"), "b");
    run("", BREADTH, "package", source, "p", "--accepted", "a.py", "--accepted", "b.py");
    assertThat(files("p/submissions/accepted")).containsOnlyKeys("a.py", "b.py");
    Files.delete(source);
    assertThat(read("p/problem.yaml")).contains("name: 'Walk_$'", "validation: custom");
    assertThat(read(STATEMENT))
        .contains("{Walk\\_\\$}", "N\\_\\{1\\}", "\\textbackslash{}input 100\\%", "\\texttt{\\#}");
    assertThat(read("p/problem.html"))
        .contains("<h1>Walk_$</h1>", "\\input 100% &lt;b&gt;", "<code>#</code><i>the route</i>")
        .contains("<pre>\n" + read("p/data/sample/1.in") + "</pre>");
    Path input = build("input");
    assertThat(run("6\n", input).status()).isEqualTo(42);
    assertThat(run("7\n", input).status()).isEqualTo(43);

    Path output = build("output");
    Files.writeString(folder.resolve("in"), "2\n");
    Files.writeString(folder.resolve("ans"), "#aa\n");
    assertThat(run("#ba\n", output, "in", "ans", "./").status()).isEqualTo(42);
    assertThat(run("#b\n", output, "in", "ans", "./").status()).isEqualTo(43);

    // A judge's Java may have no compiler, and its user no home.
    Map<String, String> built = files("judge's output");
    String bare = "exec env -i PATH=\"$PATH\" JDK_JAVA_OPTIONS=--limit-modules=java.base \"$@\"";
    assertThat(run("#ab\n", "sh", "-c", bare, "sh", output, "in", "ans", "./").status())
        .isEqualTo(42);
    assertThat(files("judge's output").equals(built)).isTrue();
  }

  @Test
  void theRecordedSeedGivesTheSameBytes() throws Exception {
    Path source = puzzle("cost()");
    run("", BREADTH, "package", source, "p");
    String seed = read("p/generated.sha256").lines().findFirst().orElseThrow().split(" ", -1)[2];
    Map<String, String> first = files("p");
    run("", BREADTH, "package", source, "p", "--force");
    run("", BREADTH, "package", source, "q", "--seed", seed);
    run("", BREADTH, "package", source, "r");
    assertThat(files("p").equals(first)).isTrue();
    assertThat(files("q").equals(first)).isTrue();
    assertThat(read("r/generated.sha256")).doesNotContain(seed);
    assertThat(folder.resolve("p/output_validators")).doesNotExist();
  }

  @Test
  void writingAgainLosesNothingOfTheUsers() throws Exception {
    Path source = puzzle("bestRoute()");
    Files.writeString(folder.resolve("right.py"), "\uFEFFprint(1)\r\n");
    Files.writeString(folder.resolve("sample"), " 3 \r\n");
    run("", BREADTH, "package", source, "p", "--accepted", "right.py", "--sample", "sample");
    Files.writeString(folder.resolve(STATEMENT), "my story");
    Files.writeString(folder.resolve("p/data/secret/01.in"), "my edit");
    Files.writeString(folder.resolve("p/data/secret/mine.in"), "my case");
    Files.writeString(folder.resolve("p/data/secret/old.in"), "4\n");
    Files.writeString(folder.resolve("p/data/secret/old.ans"), "abab\n");
    Files.writeString(folder.resolve("p/problem.yaml"), "author: Me\nvalidation: custom\n");
    Map<String, String> edited = files("p");

    puzzle("cost()");
    assertThat(run("", BREADTH, "package", source, "p").err()).contains("exists; --force");
    assertThat(run("", BREADTH, "package", source, "p", "--force").err())
        .contains("must say 'validation: default'");
    assertThat(files("p").equals(edited)).isTrue();

    Files.writeString(folder.resolve("p/problem.yaml"), "author: Me\n");
    assertThat(run("", BREADTH, "package", source, "p", "--force").status()).isZero();
    assertThat(read(STATEMENT)).isEqualTo("my story");
    assertThat(read("p/problem.yaml")).isEqualTo("author: Me\n");
    assertThat(read("p/replaced/1/data/secret/01.in")).isEqualTo("my edit");
    assertThat(read("p/data/secret/01.in")).isEqualTo(read("p/data/secret/01.ans"));
    assertThat(read("p/data/secret/mine.in")).isEqualTo("my case");
    assertThat(read("p/data/secret/old.ans")).isEqualTo("4\n");
    assertThat(read("p/replaced/1/data/secret/old.ans")).isEqualTo("abab\n");
    assertThat(read(STATEMENT + ".new")).contains("Find the least").doesNotContain("route");
    assertThat(read("p/submissions/accepted/right.py")).isEqualTo("print(1)\n");
    assertThat(read("p/data/sample/given1.in")).isEqualTo("3\n");
    assertThat(read("p/data/sample/given1.ans")).isEqualTo("3\n");
    assertThat(folder.resolve("p/output_validators")).doesNotExist();
  }

  @Test
  void aPackageOfRelease020StaysTheSameProblemThroughEveryRebuild() throws Exception {
    Path fixture = Path.of(PackageIT.class.getResource("package-0.2.0").toURI());
    PathUtils.copyDirectory(fixture, folder.resolve("p"));
    Files.writeString(folder.resolve(STATEMENT), "my story");
    for (int rebuild = 0; rebuild < 2; rebuild++) {
      assertThat(run("", BREADTH, "package", "sokoban", "p", "--force").err())
          .contains("from the seed 5, with --optimize moves --single");
      assertThat(read("p/problem.html"))
          .contains("The input has:", "least number of moves, and then");
      assertThat(read("p/output_validators/breadth/run")).contains("--optimize moves");
      assertThat(read(STATEMENT)).isEqualTo("my story");
      assertThat(folder.resolve("p/replaced")).doesNotExist();
      // From now on the record is enough.
      PathUtils.deleteDirectory(folder.resolve("p/input_validators"));
    }
  }

  @Test
  void aZipHasWhatDomjudgeReadsAndItsScriptsRun() throws Exception {
    Files.createDirectories(folder.resolve("p/.git"));
    Files.writeString(folder.resolve("p/.timelimit"), "2\n");
    run("", BREADTH, "package", puzzle("bestRoute()"), "p", "--zip", "p/p.zip");
    try (FileSystem zip =
            FileSystems.newFileSystem(
                folder.resolve("p/p.zip"), Map.of("enablePosixFileAttributes", true));
        Stream<Path> top = Files.list(zip.getPath("/"))) {
      assertThat(top.map(path -> path.getFileName().toString()))
          .containsExactlyInAnyOrder(
              ".timelimit",
              "problem.yaml",
              "problem.html",
              "problem_statement",
              "data",
              "input_validators",
              "output_validators",
              "generated.sha256");
      for (String script : List.of("build", "run")) {
        assertThat(Files.getPosixFilePermissions(zip.getPath("output_validators/breadth", script)))
            .isEqualTo(PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
  }

  @Test
  void aBadSampleWritesNothing() throws Exception {
    Files.writeString(folder.resolve("sample"), "7\n");
    Ran ran = run("", BREADTH, "package", puzzle("cost()"), "p", "--sample", "sample");
    assertThat(ran.err()).contains("a broken promise");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(folder.resolve("p")).doesNotExist();
  }

  /** Takes a validator out of the package, builds it, and gives its run script. */
  private Path build(String kind) throws Exception {
    Path home =
        Files.move(
            folder.resolve("p/" + kind + "_validators/breadth"), folder.resolve("judge's " + kind));
    assertThat(new ProcessBuilder("./build").directory(home.toFile()).start().waitFor()).isZero();
    return home.resolve("run");
  }

  private String read(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }

  private Map<String, String> files(String name) throws IOException {
    Path root = folder.resolve(name);
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  private Ran run(String input, Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Arrays.stream(command).map(Object::toString).toList())
            .directory(folder.toFile())
            .redirectInput(Files.writeString(folder.resolve("stdin"), input).toFile())
            .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Ran(process.waitFor(), out, err);
  }
}
