package breadth.cli;

import static breadth.cli.Ran.breadth;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} and {@code view} make of odd files. In the texts a bar is a line break. */
class VerdictsTest {
  private static final String SECOND_INVALID =
      "#####|#@$.#|#####||#####|#$ .#|#####||#####|#.$@#|#####|";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-16LE, \uFEFF1|, 0, 2, UTF-16",
    "UTF-16BE, \uFEFF1|, 0, 2, UTF-16",
    "UTF-16LE, 1|, 1, 2, UTF-16",
    "UTF-8, \uFEFF1|, 0, 0, byte-order mark",
    "UTF-8, 1|\u001a|, 0, 2, Ctrl-Z"
  })
  void aJudgeReadsOnlyPlainUtf8(String charset, String text, int person, int testlib, String cause)
      throws IOException {
    Path in = write("in", "/");
    Path out = Files.write(folder.resolve("out"), text.replace('|', '\n').getBytes(charset));
    assertThat(breadth("", "check", "circuit", in, out).status()).isEqualTo(person);
    assertThat(breadth("", "check", "circuit", in, out, "--exact").out())
        .startsWith("wrong")
        .contains(cause);
    Ran judged = breadth("", "check", "circuit", "--protocol", "testlib", in, out);
    assertThat(judged.status()).isEqualTo(testlib);
    assertThat(judged.err()).contains(testlib == 0 ? "ok" : cause);
    // The jury's own file may be saved in any way that a person's may.
    assertThat(breadth("1", "check", "circuit", "--protocol", "icpc", in, out, folder).status())
        .isEqualTo(person == 0 ? 42 : 2);
  }

  @Test
  void anIcpcJudgeTakesNoByteOrderMark() throws IOException {
    Path in = write("in", "/");
    Path answer = write("answer", "1");
    assertThat(
            breadth("\uFEFF1", "check", "circuit", "--protocol", "icpc", in, answer, folder)
                .status())
        .isEqualTo(43);
    assertThat(folder.resolve("judgemessage.txt")).content().contains("byte-order mark");
  }

  @Test
  void testlibsVerdictComesBeforeAnyNote() throws IOException {
    Path in = write("in", "####|#@ #|####");
    Ran ran = breadth("", "check", "sokoban", "--protocol", "testlib", in, "-");
    assertThat(ran.err()).startsWith("ok 1 board\n").contains("note:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          Level 1|R|Level 2|Invalid|Level 3|L => right: 2 boards
          Level 1|R|Level 2|RR|Level 3|L => right: 2 boards
          R|L => right: 2 boards
          R|RR|L => right: 2 boards
          Level 1|R|Level 3|R => wrong: board 3: illegal at step 1
          Level 1|R|Level 3|L|Level 4|R => wrong: the output goes on after the last answer
          R|L|R => wrong: the output goes on after the last answer
          """)
  void theLevelsBesideAnInvalidOneAreJudged(String output, String verdict) throws IOException {
    Path in = write("in", SECOND_INVALID);
    Ran checked = breadth(output, "check", "sokoban", in, "-");
    assertThat(checked.out()).startsWith(verdict).endsWith("invalid: 1 level, not judged\n");
    assertThat(checked.status()).isEqualTo(2);
    Ran viewed =
        breadth(output, "view", "sokoban", in, "--compare", "-", "-o", folder.resolve("p"));
    if (verdict.startsWith("right")) {
      assertThat(viewed.err()).doesNotContain("Wrong");
    } else {
      assertThat(viewed.err()).contains("W" + verdict.substring(1));
    }
  }

  @Test
  void anInvalidLevelIsAFaultOfTheJury() throws IOException {
    Path in = write("in", SECOND_INVALID);
    assertThat(breadth("R|L", "check", "sokoban", "--protocol", "testlib", in, "-").err())
        .startsWith("FAIL ");
    assertThat(breadth("R|RR|L", "check", "sokoban", in, "-", "--case", 3).status()).isZero();
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('|', '\n'));
  }
}
