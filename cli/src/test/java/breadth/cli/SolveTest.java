package breadth.cli;

import static breadth.cli.Ran.breadth;
import static breadth.cli.Ran.line;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.console.Console;
import breadth.cli.console.Output;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          bloxorz => X..O => {"case":1,"status":"solved","moves":2,"route":"RR"}
          bloxorz => level A "b"|X.O => {"case":1,"title":"A \\"b\\"","status":"impossible"}
          matrix-distance => 100 => {"case":1,"status":"solved","distances":[[0,1,2]]}
          pushing-boxes => S.BT => {"case":1,"status":"solved","pushes":1,"moves":2,"route":"eE"}
          circuit => / => {"case":1,"status":"solved","turns":1,"tiles":[[1,1]]}
          nightmare => M.G.....ZZ => {"case":1,"status":"solved","seconds":1,"boy":[[1,1],[1,3]],"girl":[[1,3],[1,3]]}
          sokoban => One|#####|#@$.#|##### => {"case":1,"title":"One","status":"solved","pushes":1,"moves":1,"route":"R"}
          """)
  void json(String puzzle, String input, String expected) {
    assertThat(breadth(input, "solve", puzzle, "--json").out()).isEqualTo(expected + "\n");
  }

  @Test
  void theJudgeGetsExactlyItsFormat() {
    assertThat(line("1 3|SBT|1 3|BST|0 0", "solve pushing-boxes"))
        .isEqualTo(new Ran(0, "Maze #1\nE\n\nMaze #2\nImpossible.\n\n", ""));
  }

  @Test
  void answersComeInOrderOnAnyNumberOfThreads() {
    String boards = line("", "generate bloxorz --cases 500").out();
    assertThat(line(boards, "solve bloxorz --threads 7"))
        .isEqualTo(line(boards, "solve bloxorz --threads 1"));
  }

  @Test
  void earlierAnswersComeBeforeAnError() {
    assertThat(line("1 1|/|1 1|x", "solve circuit"))
        .isEqualTo(new Ran(2, "1\n", "<stdin>:4:1: found 'x', expected one of \\ /\n"));
  }

  @Test
  void filesAndStandardInputAreReadInTurn() throws IOException {
    Path file = Files.writeString(folder.resolve("a b.txt"), "\\");
    assertThat(breadth("/", "solve", "circuit", file, "-", file).out()).isEqualTo("0\n1\n0\n");
  }

  @Test
  void caseKeepsItsNumber() {
    assertThat(line("1 3|BST|1 3|SBT|junk", "solve pushing-boxes --case 2"))
        .isEqualTo(new Ran(0, "Maze #2\nE\n\n", ""));
  }

  @Test
  void aPictureIsColouredOnlyWhenAsked() {
    assertThat(line("X..O", "solve bloxorz --show").out())
        .startsWith("Case 1\nX > > O\n2 moves: RR\n");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console plain = Console.plain(new ByteArrayInputStream("X..O".getBytes(UTF_8)), out, out);
    Output output = plain.out();
    Main.run(
        List.of("solve", "bloxorz", "--show"),
        new Console(plain.in(), output, plain.err(), true, false));
    assertThat(out.toString(UTF_8)).contains("\u001b[");
  }

  @Test
  void aLimitIsNeverImpossible() {
    String board = "1000 1000\nXO" + ".".repeat(998) + ("\n" + ".".repeat(1000)).repeat(999);
    Ran ran = line(board, "solve bloxorz --memory-limit 1 --json");
    assertThat(ran.status()).isEqualTo(3);
    assertThat(ran.out())
        .startsWith("{\"case\":1,\"status\":\"stopped\",\"limit\":\"memory\",\"lowerBound\":");
  }

  @Test
  void anInvalidLevelSparesTheRestAndTitlesStayText() {
    Ran ran = line("; \u001b[2J|####|#@$#|####||#####|#@$.#|#####", "solve sokoban");
    assertThat(ran.out())
        .isEqualTo("Level 1: <U+001B>[2J\nInvalid\n\nLevel 2\n1 push in 1 move\nR\n\n");
    assertThat(ran.err()).startsWith("<stdin>:2:1: ").endsWith("2 levels: 1 solved, 1 invalid\n");
    assertThat(ran.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "circuit,1 1|/|,1",
    "bloxorz,1 4|X1aO|bridge a on|soft 1 on a|,2",
    "matrix-distance,1 1|1|,0"
  })
  @Timeout(60)
  void aTypedBoardIsAnsweredBeforeTheInputEnds(String puzzle, String typed, String answer)
      throws IOException {
    Pipe keys = Pipe.open();
    Pipe screen = Pipe.open();
    OutputStream out = Channels.newOutputStream(screen.sink());
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () ->
                Main.run(
                    List.of("solve", puzzle),
                    Console.plain(Channels.newInputStream(keys.source()), out, out)));
    keys.sink().write(ByteBuffer.wrap(typed.replace('|', '\n').getBytes(UTF_8)));
    assertThat(
            new BufferedReader(
                    new InputStreamReader(Channels.newInputStream(screen.source()), UTF_8))
                .readLine())
        .isEqualTo(answer);
    keys.sink().close();
    assertThat(status.join()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "Broken pipe,0,''",
    "No space left on device,2,breadth: cannot write the output: No space left on device"
  })
  void aClosedPipeIsQuietAndAFailedWriteIsNot(String cause, int status, String message) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int symbol) throws IOException {
            throw new IOException(cause);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = Console.plain(new ByteArrayInputStream(new byte[] {'/'}), failing, err);
    assertThat(Main.run(List.of("solve", "circuit"), console)).isEqualTo(status);
    assertThat(err.toString(UTF_8).strip()).isEqualTo(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          slove => did you mean 'solve'?
          solve => name a puzzle
          solve bloxors => did you mean 'bloxorz'?
          solve boxes => did you mean 'pushing-boxes'?
          solve circuit --jsno => did you mean '--json'?
          solve circuit --json --show => either --json or --show
          solve circuit --threads 0 => --threads is '0', expected a whole number from 1
          solve circuit --case => --case needs LIST
          solve circuit --case 2 => --case is 2, but <stdin> has 1 board
          solve circuit --time-limit soon => a number of seconds
          solve circuit --optimize moves => takes no --optimize
          solve sokoban --optimize move => did you mean 'moves'?
          solve circuit no-such-file => cannot read no-such-file
          solve Absent.java => cannot read Absent.java
          """)
  void badUsageIsOneLine(String args, String message) {
    Ran ran = line("/", args);
    assertThat(ran.err()).contains(message).hasLineCount(1);
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void helpHasAnExampleAndTheSymbols() {
    for (String command : List.of("solve", "check", "generate", "stress", "analyze")) {
      assertThat(line("", "--help").out()).contains("  " + command + " ");
      assertThat(line("", command + " --help").out())
          .contains("Usage: breadth " + command, "Example", "E fragile floor");
    }
  }

  @Test
  void everySampleIsSolved() throws IOException {
    try (Stream<Path> samples =
        Files.list(Path.of(System.getProperty("project.root"), "samples"))) {
      assertThat(samples)
          .isNotEmpty()
          .allSatisfy(
              sample -> {
                String puzzle = sample.getFileName().toString().replaceFirst("(-levels)?\\..*", "");
                assertThat(breadth("", "solve", puzzle, sample, "--json").out().lines())
                    .isNotEmpty()
                    .allMatch(answer -> answer.contains("\"solved\""));
              });
    }
  }

  @Test
  void analysisIsATableWithAPlot() {
    assertThat(line("X..O", "analyze bloxorz").out())
        .contains(
            "optimum, moves      2",
            "can no longer win   0 (0.0%)",
            "0 ####",
            "essential switches  none");
  }
}
