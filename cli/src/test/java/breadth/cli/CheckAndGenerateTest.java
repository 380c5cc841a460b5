package breadth.cli;

import static breadth.cli.Ran.breadth;
import static breadth.cli.Ran.line;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.shell.Console;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  @Test
  void badUsageIsTheJudgesFaultUnderTestlib() {
    assertThat(line("", "check circuit --protocol testlib --typo").status()).isEqualTo(3);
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
