package breadth.cli;

import static breadth.cli.Ran.breadth;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code solve --save}. In the texts a bar is a line break. */
class SaveTest {
  private static final String RIGHT = "#####|#@$.#|#####";
  private static final String LEFT = "#####|#.$@#|#####";
  private static final String ROOM = "######|#@$ .#|#    #|######";

  /** So little time that only what is saved can be known. */
  private static final String NO_TIME = "--time-limit=0.000000001";

  @TempDir Path folder;

  @Test
  void theFirstFormatIsStillOpenedAndContinued() throws IOException {
    String before;
    try (InputStream in = SaveTest.class.getResourceAsStream("saved-v1.sok")) {
      before = new String(in.readAllBytes(), UTF_8);
    }
    Path file = write("old.sok", before);
    Ran known = save(file, file, NO_TIME, "--case=1-3");
    assertThat(known.err()).endsWith("3 levels: 2 solved, 1 impossible\n");
    assertThat(save(file, file, NO_TIME, "--case=1,2,4", "--optimize=pushes").status()).isZero();
    assertThat(save(file, file, NO_TIME, "--case=4").out()).contains("6 pushes");
    assertThat(save(file, file).err()).endsWith("5 levels: 4 solved, 1 impossible\n");
    assertThat(Files.readAllLines(file)).containsSubsequence(before.lines().toList());
    assertThat(save(file, file, NO_TIME).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false,LF",
    "UTF-8,true,CRLF",
    "ISO-8859-1,false,CR",
    "UTF-16LE,true,CRLF",
    "UTF-16BE,true,LF"
  })
  void everyByteIsKept(String encoding, boolean hasMark, String ending) throws IOException {
    String head = (hasMark ? "\uFEFF" : "") + "; Café \t|" + RIGHT + "|Author: Zoë  ";
    String tail = "||; Two|" + LEFT + "||; Invalid|####|#@$#|####||; Four|" + LEFT;
    Function<String, byte[]> bytes =
        text ->
            text.replace("|", ending.replace("CR", "\r").replace("LF", "\n"))
                .getBytes(Charset.forName(encoding));
    Path file = Files.write(folder.resolve("a.sok"), bytes.apply(head + tail + "\u001a"));
    byte[] expected = bytes.apply(head + block("R", "@$.") + tail + block("L", ".$@") + "\u001a");
    for (int run = 0; run < 2; run++) {
      assertThat(save(file, file, "--case=1,3-").status()).isEqualTo(2);
      assertThat(file).hasBinaryContent(expected);
    }
  }

  /** As the manual describes it. */
  private static String block(String route, String squares) {
    String claim = "fewest pushes 1, then fewest moves 1";
    try {
      byte[] sum =
          MessageDigest.getInstance("SHA-256").digest((squares + "\n" + claim).getBytes(UTF_8));
      return "||Solution 1/1 (Breadth)|%s|Proved: %s|Breadth checksum: v1-%s"
          .formatted(route, claim, HexFormat.of().formatHex(sum, 0, 8));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void earlierSolutionsStayAndNoneIsAddedTwice() throws IOException {
    String before = ROOM + "|Solution|2r||" + ROOM + "|Solution|UUU||Savegame|R||Solution|duRR|";
    Path file = write("a.sok", before);
    assertThat(save(file, file).out())
        .isEqualTo("Level 1\n2 pushes in 2 moves\nRR\n\nLevel 2\n2 pushes in 2 moves\nRR\n\n");
    assertThat(Files.readAllLines(file))
        .containsSubsequence(before.split("\\|", 0))
        .containsOnlyOnce("RR")
        .containsSubsequence("duRR", "Solution 2/2 (Breadth)", "RR");
  }

  @Test
  void anotherFileIsContinuedAndTheInputIsLeftAlone() throws IOException {
    Path input = write("in.xsb", RIGHT + "||" + ROOM);
    Path file = folder.resolve("out.sok");
    save(input, file, "--case=2");
    Files.writeString(file, "; mine\n\n" + Files.readString(file));
    assertThat(save(input, file, NO_TIME, "--case=2").status()).isZero();
    assertThat(breadth(RIGHT, "solve", "sokoban", "--save", file).status()).isZero();
    assertThat(file).content().startsWith("; mine\n").contains("\nR\n", "\nRR\n");
    assertThat(input).hasContent((RIGHT + "||" + ROOM).replace('|', '\n'));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.xsb", "out.sok");
  }

  @Test
  void slcIsSavedAsSok() throws IOException {
    String xml =
        "<?xml version='1.0'?><SokobanLevels><Title>Set</Title><Description>#####|#@$.#|#####"
            + "</Description><LevelCollection Copyright='Ann'><Level Id='Dull' Copyright='Bo'>"
            + "<L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
    Path input = write("in.slc", xml);
    assertThat(save(input, input).err()).contains("its format holds no solutions");
    assertThat(save(input, folder.resolve("new.SLC")).status()).isEqualTo(2);
    assertThat(input).hasContent(xml.replace('|', '\n'));
    Path file = folder.resolve("out.sok");
    assertThat(save(input, file).status()).isZero();
    assertThat(file)
        .content()
        .isEqualTo(
            ("Collection: Set|Comment: #####|Comment: #@$.#|Comment: #####|Author: Ann||"
                    + (RIGHT + "|Title: Dull|Author: Bo" + block("R", "@$.") + "|"))
                .replace('|', '\n'));
    assertThat(save(input, file, NO_TIME).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          sokoban IN --save OTHER => lacks level 1
          sokoban IN IN --save NEW => takes one input
          sokoban IN --save - => a file's name
          sokoban IN --save NEW --case 2 => has 1 board
          sokoban IN --save NEW --time-limit x => a number of seconds
          sokoban IN --save NEW/deeper => No such folder
          sokoban IN --save FOLDER => Not a regular file
          sokoban OTHER --save NEW => no level in the file
          bloxorz IN --save NEW => takes no --save
          """,
      quoteCharacter = '"')
  void aRefusalComesFirstAndChangesNothing(String words, String message) throws IOException {
    Path input = write("IN", RIGHT);
    Path other = write("OTHER", "Dear diary");
    Stream<Object> args =
        Arrays.stream(words.split(" ", -1))
            .map(
                word ->
                    word.equals("FOLDER")
                        ? folder
                        : word.matches("[A-Z].*") ? folder.resolve(word) : word);
    Ran ran = breadth("", Stream.concat(Stream.of("solve"), args).toArray());
    assertThat(ran.err()).contains(message);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.status()).isEqualTo(2);
    assertThat(other).hasContent("Dear diary");
    assertThat(folder.toFile().listFiles())
        .containsExactlyInAnyOrder(input.toFile(), other.toFile());
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLinkAndThePermissionsAreKept() throws IOException {
    Path file = write("a.sok", RIGHT);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw----r--"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
    save(link, link);
    assertThat(link).isSymbolicLink();
    assertThat(file).content().contains("\nR\n");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw----r--");
  }

  @Test
  void anEditDuringTheRunIsKept() throws IOException {
    Path file = write("a.sok", RIGHT + "||" + LEFT + "||" + ROOM);
    String edited = "; New|" + ROOM + "||; Moved|" + RIGHT;
    OutputStream editor =
        new OutputStream() {
          @Override
          public void write(int unused) throws IOException {
            Path copy = SaveTest.this.write("copy", edited);
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            List.of("solve", "sokoban", file.toString(), "--save", file.toString()),
            Console.plain(InputStream.nullInputStream(), editor, err));
    assertThat(Files.readAllLines(file))
        .containsSubsequence("; New", "RR", "; Moved", "R")
        .doesNotContain("L");
    assertThat(err.toString(UTF_8)).contains("no longer has level 2");
    assertThat(status).isEqualTo(2);
  }

  @Test
  void onlySaveTrustsAProof() throws IOException {
    // With a checksum that fits, which only a forger would have.
    String forged = "#######|#@$.  #|#     #|#######";
    String proof =
        "Proved: fewest pushes 1, then fewest moves 3|Breadth checksum: v1-7f6502bbcca0aee7|";
    Path file = write("a.sok", forged + "|Solution|duR|" + proof);
    assertThat(breadth("", "check", "sokoban", file).out()).contains("longer than the best");
    assertThat(breadth("", "solve", "sokoban", file).out()).contains("\nR\n");
    assertThat(breadth("", "solve", "sokoban", file, "--save", file).out()).contains("\nduR\n");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('|', '\n'));
  }

  private static Ran save(Path input, Path file, String... options) {
    return breadth(
        "",
        Stream.concat(Stream.of("solve", "sokoban", input, "--save", file), Stream.of(options))
            .toArray());
  }
}
