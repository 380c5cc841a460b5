package breadth.cli;

import static breadth.cli.Ran.breadth;
import static breadth.cli.Ran.line;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckAndGenerateTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1 1|/, 1, 1,   0, 0, ok,                  42",
    "1 1|/, 0, 1,   1, 1, wrong answer,        43",
    "1 1|/, x, 1,   1, 2, wrong output format, 43",
    "1 1|/, 1, '',  0, 0, ok,                  42",
    "1 1|/, 1, 0,   2, 3, FAIL,                2",
    "1 1|/|1 1|x, 0, '', 2, 3, FAIL,           2",
  })
  void eachProtocolHasItsOwnWords(
      String input, String output, String answer, int person, int testlib, String word, int icpc)
      throws IOException {
    Path in = Files.writeString(folder.resolve("in"), input.replace('|', '\n'));
    Path ans = Files.writeString(folder.resolve("ans"), answer);
    assertThat(breadth(output, "check", "circuit", in, "-", ans).status()).isEqualTo(person);

    Ran judged = breadth(output, "check", "circuit", "--protocol", "testlib", in, "-", ans);
    assertThat(judged.status()).isEqualTo(testlib);
    assertThat(judged.err()).startsWith(word + " ");

    assertThat(breadth(output, "check", "circuit", "--protocol", "icpc", in, ans, folder).status())
        .isEqualTo(icpc);
    if (icpc == 43) {
      assertThat(folder.resolve("judgemessage.txt"))
          .content()
          .contains("board 1: the output is '" + output + "'");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--protocol testlib IN OUT OUT --typo, 3",
    "-protocol testlib IN OUT OUT, 3",
    "--protocl=testlib IN OUT OUT, 3",
    "--protocol testlib --testset tests --group -h IN OUT OUT, 0",
    "IN OUT OUT NEW -APPES --protocol=testlib, 0",
    "--protocol testlib IN OUT OUT NEW more, 3",
    "--protocol testlib IN OUT OUT IN, 3",
    "--protocol testlib IN OUT OUT NEW/report, 3",
    "--protocol testlib IN NEW OUT, 2",
    "--protocol testlib NEW OUT OUT, 3",
    "--protocol testlib IN OUT NEW, 3",
    "--protocol icpc IN OUT DIR -h --strict float_tolerance -1e-6, 42",
    "IN OUT DIR --protocol icpc --exact, 42",
    "--protocol icpc --typo IN OUT DIR, 2",
    "IN OUT --testset tests, 2",
  })
  void aJudgesArgumentsAreReadAsItsSpecificationSays(String args, int status) throws IOException {
    Files.writeString(folder.resolve("IN"), "/");
    Files.writeString(folder.resolve("OUT"), "1");
    Files.createDirectory(folder.resolve("DIR"));
    Stream<Object> words =
        Stream.of(("check circuit " + args).split(" ", -1))
            .map(word -> word.matches("[A-Z].*") ? folder.resolve(word) : word);
    assertThat(breadth("1", words.toArray()).status()).isEqualTo(status);
    assertThat(folder.resolve("IN")).hasContent("/");
  }

  @Test
  void aTestlibReportIsTheReasonOrXml() throws IOException {
    Path in = Files.writeString(folder.resolve("in"), "/");
    Path ans = Files.writeString(folder.resolve("ans"), "1");
    Path report = folder.resolve("report");
    breadth("1", "check", "circuit", "--protocol=testlib", in, "-", ans, report);
    assertThat(report).hasContent("1 board");
    breadth("<é>", "check", "circuit", "--protocol=testlib", in, "-", ans, report, "-appes");
    assertThat(report)
        .content()
        .contains("<result outcome = \"presentation-error\">", "'&#60;&#233;&#62;'");
  }

  @ParameterizedTest
  @CsvSource({
    "circuit, 1|1 2|//, NOSOLUTION, 1",
    "circuit, 1|1 2|//, NO SOLU TION, 1",
    "circuit, 1|1 2|//, NO|  SOLUTION, 0",
    "circuit, 1|1 2|//, NO\u00A0SOLUTION, 0",
    "circuit --exact, 1|1 2|//, NO\u00A0SOLUTION, 1",
    "sokoban, #####|#@$.#|#####, Level 1|1 push in 1 move|R, 0",
    "sokoban, #####|#@$.#|#####, Level 1|1 pushes in 1 moves|r, 0",
    "sokoban, #####|#@$.#|#####, Level 1|7 pushes in 9 moves|R, 1",
    "sokoban, #####|#@$.#|#####, Level 1|Invalid|R, 1",
    "sokoban, #####|#@$.#|#####, R|Impossible!, 1",
    "sokoban, #####|#$@.#|#####, Level 1|3 pushes in 4 moves|Impossible, 1",
    "circuit, 2|1 1|/|1 1|/, 11, 1",
    "matrix-distance, 1 3|100, 01 2, 1",
    "nightmare, MGZZ|...., - 1, 1",
    "pushing-boxes, SB.T, Maze#1|EE, 1",
    "pushing-boxes, SB.T, Maze #1EE, 1",
    "pushing-boxes, SB.T, Maze #1|E E, 1",
    "sokoban --optimize moves, #######|# .  .#|# $ $$#|# . @ #|#######, rULdllURurDrdLL, 1",
  })
  void onlyTheAmountOfWhiteSpaceIsFreeAndEveryClaimCounts(
      String puzzle, String input, String output, int status) throws IOException {
    Path in = Files.writeString(folder.resolve("in"), input.replace('|', '\n'));
    Stream<String> args = Stream.of(("check " + puzzle).split(" ", -1));
    assertThat(breadth(output, Stream.concat(args, Stream.of(in, "-")).toArray()).status())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "solve circuit --case 3 --case 5, given twice",
    "solve circuit -json, did you mean '--json'",
    "view circuit -out, did you mean '--output'",
    "view circuit -o --opne, did you mean '--open'",
    "view circuit -o a --output b, given twice",
    "generate circuit --suite=, needs DIR",
    "generate circuit --force, is for --suite",
    "--version solve, takes no arguments",
  })
  void noArgumentIsDroppedOrGuessedAt(String args, String message) {
    Ran ran = line("/", args);
    assertThat(ran.err()).contains(message);
    assertThat(ran.status()).isEqualTo(2);
  }

  @Test
  void moreBoardsThanTheJudgeSetsComeWithANote() {
    assertThat(line("", "generate circuit --cases 6").err()).contains("at most 5 boards");
  }

  @Test
  void aSuiteThatCannotBeFinishedChangesNothing() throws IOException {
    Path mine = Files.writeString(folder.resolve("01.in"), "mine");
    Path obstacle = Files.createDirectory(folder.resolve("05.ans"));
    Ran ran = breadth("", "generate", "pushing-boxes", "--suite", folder, "--force");
    assertThat(ran.err()).contains("cannot write " + obstacle);
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void theEndOfAnotherSuiteIsNotLeftInANewOne() throws IOException {
    for (int i = 1; i < 99; i++) {
      Files.writeString(folder.resolve("%02d.in".formatted(i)), "another puzzle");
      Files.writeString(folder.resolve("%02d.ans".formatted(i)), "1");
    }
    assertThat(breadth("", "generate", "pushing-boxes", "--suite", folder, "--force").err())
        .contains("do not fit this suite");
    assertThat(folder.resolve("01.in")).hasContent("another puzzle");
  }

  /** If this changes, so does every file that someone made from a seed. */
  @Test
  void aSeedIsTheseBytesEverywhere() {
    assertThat(line("", "generate pushing-boxes --seed 7 --size 3x6").out())
        .isEqualTo("3 6\n#...##\n...B..\nS....T\n0 0\n");
  }

  @ParameterizedTest
  @CsvSource({
    "bloxorz --size 501x3, sides from 3 to 500",
    "bloxorz --size 3x3, found no 'random' board",
    "circuit --size 4x4 --kind unsolvable, found no 'unsolvable' board",
    "circuit --size big, ROWSxCOLUMNS",
    "circuit --kind mase, did you mean",
    "matrix-distance --cases 2, holds one board",
  })
  void aPromiseIsNeverBroken(String args, String message) {
    Ran ran = line("", "generate " + args);
    assertThat(ran.err()).contains(message);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.status()).isEqualTo(2);
  }

  @Test
  void aSuiteChecksOutAndOverwritesNothingUnasked() throws IOException {
    Path mine = Files.writeString(folder.resolve("05.ans"), "mine");
    assertThat(breadth("", "generate", "pushing-boxes", "--suite", folder).status()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("01.in")).doesNotExist();

    assertThat(breadth("", "generate", "pushing-boxes", "--suite", folder, "--force").status())
        .isZero();
    assertThat(
            breadth("", "check", "pushing-boxes", "--exact", folder.resolve("05.in"), mine).out())
        .startsWith("right");
  }

  @Test
  void aWrongAnswerStaysWrongWhenNobodyReadsTheReason() throws IOException {
    Path in = Files.writeString(folder.resolve("in"), "/");
    Pipe pipe = Pipe.open();
    pipe.source().close();
    Console console =
        Console.plain(
            new ByteArrayInputStream(new byte[] {'7'}),
            Channels.newOutputStream(pipe.sink()),
            OutputStream.nullOutputStream());
    assertThat(Main.run(List.of("check", "circuit", in.toString(), "-"), console)).isEqualTo(1);
  }
}
