package breadth.cli;

import static breadth.cli.Ran.breadth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  @TempDir Path folder;

  static Stream<String> names() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("gallery"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".java"))
          .map(name -> name.replace(".java", ""))
          .sorted()
          .toList()
          .stream();
    }
  }

  private static Path puzzle(String name) {
    return ROOT.resolve("gallery/" + name + ".java");
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyCommandWorksOnTheSample(String name) throws IOException {
    Path sample = ROOT.resolve("gallery/" + name + ".txt");
    assertThat(Files.readAllLines(puzzle(name)))
        .hasSizeLessThanOrEqualTo(name.equals("Labyrinth") ? 35 : 95);
    assertThat(breadth("", "solve", puzzle(name), sample, "--json").out())
        .startsWith("{\"case\":1,\"status\":\"solved\"");
    assertThat(breadth("", "solve", puzzle(name), sample, "--show").out()).startsWith("Case 1\n");
    assertThat(breadth("", "analyze", puzzle(name), sample, "--json").out())
        .containsAnyOf("\"hardestStart\":{", "\"farthest\":{");
    assertThat(
            breadth(
                    breadth("", "solve", puzzle(name), sample).out(),
                    "check",
                    puzzle(name),
                    sample,
                    "-")
                .out())
        .startsWith("right");
    assertThat(
            breadth("", "view", puzzle(name), sample, "-o", folder.resolve("page.html")).status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "Labyrinth,labyrinth",
    "Monsters,monsters",
    "KnightDistances,knight-distances",
    "Eight,eight",
    "FullTank,full-tank"
  })
  void theJudgesAnswersAndOursAreBothRight(String name, String data) throws IOException {
    Path corpus = ROOT.resolve("../shared/corpus/gallery/" + data);
    assumeTrue(Files.exists(corpus), "no outside test data at " + corpus);
    try (Stream<Path> files = Files.list(corpus)) {
      assertThat(files.filter(file -> file.toString().endsWith(".in")))
          .isNotEmpty()
          .allSatisfy(
              input -> {
                Path answer = Path.of(input.toString().replaceAll("in$", "out"));
                String ours = breadth("", "solve", puzzle(name), input).out();
                assertThat(breadth(ours, "check", puzzle(name), input, "-", answer).out())
                    .startsWith("right");
              });
    }
  }

  /** Michael Fogleman's published figures. */
  @ParameterizedTest
  @CsvSource({
    "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo,51,4780",
    "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM,60,2332"
  })
  void rushHoursHardestBoards(String board, int moves, int positions) {
    assertThat(breadth(board, "analyze", puzzle("RushHour"), "--json", "--past-wins").out())
        .contains(
            "\"cost\":" + moves + ",\"optimal",
            "\"reachableStates\":" + positions + ",",
            "\"hardestStart\":{\"cost\":" + moves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          Dungeon => 2 1 3|S#E||...||1 1 3|S#E||0 0 0 => Escaped in 4 minute(s).|Trapped!|
          Keys => bA@.a.B => 6|
          Keys => @Aa => -1|
          Keys => a@#|A#b|.B. => -1|
          RushHour => ooooooooooooooooAAoooooooooooooooooo|ooooooooooooAAoBBooooooooooooooooooo|oooBoooooBooAAoBoooooooooooooooooooo => 0|-1|2|
          RushHour => ...B.....B..AA.B....................|............AAoBBo.................. => 2|-1|
          RushHour => 60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332|01 ooooooooooooAAoooooooooooooooooooooo 5 => 60|1|
          Monsters => 3 3|#.M|#A#|### => NO|
          Monsters => 1 1|A => YES|0||
          """)
  void boardsSmallEnoughToSolveByEye(String name, String input, String expected) {
    assertThat(breadth(input, "solve", puzzle(name)).out().replace('\n', '|')).isEqualTo(expected);
  }

  @Test
  void aSafeRouteNeedNotBeShortest() throws IOException {
    Path maze =
        Files.writeString(folder.resolve("maze"), "4 7\n#.#####\n#A...M#\n#.#####\n#######\n");
    assertThat(breadth("YES 3 DUU", "check", puzzle("Monsters"), maze, "-").out())
        .startsWith("right");
    assertThat(breadth("YES 5 DUDUU", "check", puzzle("Monsters"), maze, "-").out())
        .contains("step 4: 'U' walks to [2, 2], where a monster could be");
  }

  @ParameterizedTest
  @CsvSource({"Labyrinth", "Dungeon", "Keys", "FullTank", "RushHour"})
  void theHardestStartIsALevelOfThatCost(String name) {
    String facts =
        breadth(
                "",
                "analyze",
                puzzle(name),
                ROOT.resolve("gallery/" + name + ".txt"),
                "--json",
                "--case",
                1)
            .out();
    Matcher hardest =
        Pattern.compile("\"hardestStart\":\\{(\"cost\":\\d+|\"minutes\":\\d+).*\"input\":\"(.*?)\"")
            .matcher(facts);
    assertThat(hardest.find()).isTrue();
    assertThat(
            breadth(
                    hardest.group(2).replace("\\n", "|"),
                    "solve",
                    puzzle(name),
                    "--json",
                    "--case",
                    1)
                .out())
        .contains(hardest.group(1) + ",");
  }
}
