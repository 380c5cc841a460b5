package breadth.cli;

import static breadth.cli.Ran.breadth;
import static breadth.cli.Ran.line;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Picking some of a file's boards, and checking the solutions that it keeps. */
class CollectionsTest {
  private static final String ROOM = "######|#@$ .#|#    #|######|";
  private static final String BOARDS = "1 4|X..O|1 7|X.....O|1 3|X.O|1 10|X........O|0 0";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {"2-3,5 => 2 3 5", "5,1,1-2 => 1 2 5", "4- => 4 5", "3-3 => 3", "1, 3 => 1 3"})
  void caseTakesListsAndRanges(String list, String numbers) {
    for (String command : List.of("solve", "analyze", "check")) {
      Ran ran = breadth((ROOM + "|").repeat(5), command, "sokoban", "-", "--json", "--case", list);
      assertThat(ran.out().lines().map(line -> line.replaceAll("\\{\"case\":(\\d+).*", "$1")))
          .containsExactly(numbers.split(" ", -1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "3-2", "1,,2", "1-2-3", "-2", "a", "1,", "99999999999", "2-9", "9-"})
  void aBadListIsRefused(String list) {
    Ran ran = breadth(ROOM + "|" + ROOM, "solve", "sokoban", "--case=" + list);
    assertThat(ran.err()).startsWith("breadth: --case is ");
    assertThat(ran.out()).isEmpty();
    assertThat(ran.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "4|6 => right: 2 boards",
        "9|4|9|6 => right: 2 boards",
        "UUU|RRRR|Impossible|RRRRRR => right: 2 boards",
        "4|7 => wrong: board 4: ",
        "2|5|Impossible|6 => wrong: board 2: ",
        "4 => wrong: board 2: the output ends"
      })
  void anOutputMayAnswerAllBoardsOrOnlyThePicked(String output, String verdict) throws IOException {
    Path input = Files.writeString(folder.resolve("in"), BOARDS.replace('|', '\n'));
    assertThat(breadth(output, "check", "bloxorz", input, "-", "--case=2,4").out())
        .startsWith(verdict);
    Ran viewed =
        breadth(
            output,
            "view",
            "bloxorz",
            input,
            "--compare=-",
            "--case=2,4",
            "-o",
            folder.resolve("p"));
    assertThat(viewed.err().contains("Wrong")).isEqualTo(verdict.startsWith("wrong"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          Solution|2r => 0 => best: 2 pushes in 2 moves
          Solution|R|R||Solution|U => 0 => best: 2 pushes in 2 moves
          Savegame|R*R => 0 => best: 2 pushes in 2 moves
          Solution|duRR => 1 => longer than the best: 2 pushes in 4 moves, but 2 moves suffice
          Solution|RRl => 1 => longer than the best: 2 pushes in 3 moves, but 2 moves suffice
          Solution|RU => 1 => illegal: step 2: 'U' walks into the wall at [1, 3]
          Solution: R => 1 => illegal: the route ends short of a goal
          Savegame|R => 1 => none
          Solver: Lulu|Rating: D => 1 => none
          """)
  void aSavedSolutionIsJudged(String notes, int status, String verdict) {
    Ran ran = line("; One|" + ROOM + notes, "check sokoban -");
    assertThat(ran.out()).startsWith("Level 1 (One): " + verdict);
    assertThat(ran.status()).isEqualTo(status);
  }

  @Test
  void everyLevelIsReportedAndCounted() {
    String file = ROOM + "Solution|duRR||####|#@$#|####||####|#@*#|####||" + ROOM;
    Ran ran = line(file, "check sokoban - --json");
    assertThat(ran.out().lines().map(line -> line.replaceAll(".*\"status\":\"(\\w+).*", "$1")))
        .containsExactly("longer", "invalid", "best", "none");
    assertThat(ran.out()).contains("\"route\":\"duRR\",\"better\":{\"pushes\":2,\"moves\":2,");
    assertThat(ran.err())
        .isEqualTo("4 levels: 1 best, 1 longer than the best, 1 none, 1 invalid\n");
    assertThat(ran.status()).isEqualTo(2);
  }

  @Test
  void aStoppedSearchHasTheSavedRoute() {
    String file = "#######|#@ #  #|# $$  #|#  #. #|#   . #|#######|rDRllddrrruruulDllDldRR";
    String limit = " --time-limit 0.000000001";
    Ran solved = line(file, "solve sokoban --json" + limit);
    assertThat(solved.out())
        .containsPattern(
            "\"stopped\",\"limit\":\"time\",\"lowerBound\":\\d,\"pushes\":6,\"moves\":23,\"route\":\"rDR");
    assertThat(solved.status()).isEqualTo(3);
    assertThat(line(file, "solve sokoban --show" + limit).out())
        .contains("not proved: rDR", "Stopped: ");
    assertThat(line(file, "analyze sokoban" + limit).out())
        .contains("best found", "not proved: rDR");
    assertThat(line(file, "view sokoban -o " + folder.resolve("p") + limit).err())
        .contains("the best found takes 6 pushes");
    Ran checked = line(file, "check sokoban -" + limit);
    assertThat(checked.out()).endsWith("1 level: 1 not proved\n");
    assertThat(checked.status()).isEqualTo(3);
  }

  @Test
  void aStoppedAnalysisHasTheOptimumThatSolveFinds() {
    String board = line("", "generate bloxorz --kind open --size 500x500").out();
    String optimum = line(board, "solve bloxorz --case 1").out().strip();
    assertThat(line(board, "analyze bloxorz --case 1 --memory-limit 1 --json").out())
        .contains("\"status\":\"stopped\",\"moves\":" + optimum + ",");
  }

  @Test
  void theWordImpossibleStandsAlone() {
    Ran ran = line("#####|#$@.#|#####", "solve sokoban");
    assertThat(ran.out()).isEqualTo("Level 1\nImpossible\n\n");
    assertThat(ran.err()).contains("case 1 is impossible. The box at [2, 2] is in a corner");
    assertThat(line("#####|#$@.#|#####", "solve sokoban --json").out())
        .contains("\"reason\":\"The box");
    assertThat(line("#####|#$@.#|#####", "check sokoban -").out()).contains("none exists. The box");
  }

  @Test
  void aLongRouteIsDrawnNoWiderThanItsBoard() {
    String lane = " ".repeat(12);
    String level =
        "#".repeat(19)
            + "|#    "
            + lane
            + " #|#@$ $"
            + lane.substring(1)
            + "..#|#    "
            + lane
            + " #|"
            + "#".repeat(19);
    assertThat(line(level, "solve sokoban --show").out().lines().filter(row -> row.startsWith("#")))
        .hasSize(5)
        .allMatch(row -> row.length() < 2 * 19);
  }
}
