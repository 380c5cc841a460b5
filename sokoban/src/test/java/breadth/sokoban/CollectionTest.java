package breadth.sokoban;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Collections as they circulate. In the tables a tilde is a line break, and BOARD a small level.
 */
class CollectionTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          BOARD~~BOARD => ,
          ; one~~BOARD~~; two~~BOARD => one,two
          A preface~~; 1~'First'~BOARD~; 2~BOARD => 1 'First',2
          BOARD~; one~~BOARD~; two => one,two
          BOARD~~; one~~BOARD~~; two => one,two
          A preface~~BOARD~one~~BOARD~two => one,two
          Title: Set~~BOARD~Title: one~Author: A~~BOARD~Title: two => one,two
          Title: one~Author: A~BOARD~~Title: two~BOARD => one,two
          one~BOARD~Solution 1/1~rRRlr~~two~BOARD~Solution~3(lr)lrR => one,two
          "########~; shelf #1~BOARD~~#2 # of 2~BOARD" => shelf #1,#2 # of 2
          Title: Set~Author: A~~; one~~BOARD~; two~~BOARD => one,two
          ; one~BOARD~; two~BOARD~~Title: Set => one,two
          BOARD~-----~BOARD => ,
          BOARD~*****~BOARD => ,
          "#####~~#@$.#~~#####~~#####~~#@$.#~~#####" => ,
          <?xml version='1.0'?>~<a><Level Id='x'><L>5#|#@$.#|5#</L></Level></a>~\u001a => x
          Solution Space~BOARD~Solution~R~~Solutions 2~~BOARD~Solution~R => Solution Space,Solutions 2
          BOARD~Solution~R~~BOARD~Savegame~l*r~~BOARD => ,,
          ":: A header ::~~BOARD" => ""
          "### 1~```text~BOARD~```~## The second~BOARD" => 1,The second
          "#########~# Depot #~#########~~BOARD" => Depot
          > ; one~> #####~> #@$.#~> #####~>~> ; two~> 5#|#@$.#|5# => one,two
          "one~~#####~~#@$.#~~#####~~~~two~~#####~~#@$.#~~#####" => one,two
          "one~~  #~ -~ ###~-_ -~---~BOARD~----~##~~two~~3-#|~2-|~5#|~#@$.#|~5#|" => one,two
          one~BOARD~Comment:~BOARD~Comment-End:~two~BOARD => one,two
          <?xml version='1.0'?><SokobanLevels><Level Id='a &amp; b'><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels> => a & b
          """)
  void titles(String text, String titles) {
    assertThat(read(text).all())
        .extracting(level -> level.title().orElse(""))
        .containsExactly(titles.split(",", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          7#|#@2-$.#|7# => rrR
          7#|#2(-_)@#|#3-$2#|#3-.#|5# => lD
          "__####~###--#~#pb-.#~######" => RR
          "\t#####~\t#@$.#~\t#####" => R
          "#####  $~#@$.# * .~#####~ * *" => R
          "#######~#@$.#*#~#######" => R
          "########~#@$.#$.#~########" => Impossible
          "#####~#+$ #~#   #~#####" => drruL
          "#####~#@$.# ; start~#####" => R
          "#####~#@$.#~#####~-~###~#*#~###" => R
          "#####~#@ *#~#####" => ""
          "#***#~#@$.#~#####" => R
          "*****~*@$.*~*****" => R
          "5B|Bpb.B|5B" => R
          ">  ####~>###  #~>#@$ .#~>######" => RR
          "#####~#@$.#~#####\u001a" => R
          """)
  void boards(String text, String route) {
    Warehouse level = read(text).next().board();
    assertThat(
            new Sokoban()
                .route(level, level.start(), Limits.defaults(), new Incumbent())
                .orElseThrow()
                .answer()
                .orElse("Impossible"))
        .isEqualTo(route);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          "#####~#@$ #~#####" => f:1:1: found 1 box and 0 goals
          "#####~# $.#~#####" => f:1:1: found a level with no player
          "######~#@$.@#~######" => f:2:5: found a second player
          "#####~#@$.~#####" => f:2:2: found a player who can walk off the level
          "######~#@$x.#~######" => f:2:4: found 'x'
          "######~#@$\t.#~######" => f:2:4: found a tab
          "######~#@$o #~# $o #~######" => f:2:4: found 'o'
          "####x~#@$.#~#####" => f:1:5: found 'x'
          "#####~#Aox#~#####" => f:2:2: found 'A'
          "#######~# A o x #~#######" => f:2:3: found 'A'
          "#####~x@$.#~#####" => f:2:1: found 'x'
          "#####~#   #~#####" => f:1:1: found a level with no player
          "x####~#@$.#~#####" => f:1:1: found 'x'
          "#####~#Aox#~#Aox#" => f:2:2: found 'A'
          "#####~#@$.#~#   #~x $.#~#####" => f:4:1: found 'x'
          "# # # # #~# @ $ . #~# # # # #" => f:2:3: found a player who can walk off the level, expected walls all round, and no spaces
          "#####~~#@$.#~#####" => f:3:2: found a player who can walk off the level, expected walls all round, and no empty line
          "XXXXX~X@$.X~XXXXX" => f:1:1: found 'X'
          "#######~  *@$.#~#######" => f:2:4: found a player who can walk off the level
          99999(99999(99999#))|#@$.# => f:1:1: found a larger level
          9999#|#@$.#|5# => f:1:1: found a larger level
          """)
  void oneInvalidLevelSparesTheNext(String text, String message) {
    CaseReader<Case<Warehouse>> levels = read(text + "~~BOARD");
    assertThatThrownBy(levels::next)
        .isInstanceOf(InvalidLevel.class)
        .hasMessageStartingWith(message);
    assertThat(levels.all()).hasSize(1);
  }

  @Test
  void runLengthsAreRefusedByTheirSum() {
    assertThatThrownBy(read("9999(#|)~".repeat(30_000) + "#@$.#")::next)
        .hasMessageStartingWith("f:1:1: found a larger level");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          7#|#@ B .#|7# => f:1: note: 'B' was read as a box on a goal, so the level starts solved
          7#~#P $ .#~7# => f:2: note: 'P' was read as a player on a goal, so the level has a goal to spare
          7#|#@   .#|7# => f:1: note: the player has no box to push
          7#|#pb.B #|7# => ""
          ; one~; Caf\u00e9~BOARD~; \u00e9 => f:2: note: the file is not UTF-8
          <?xml version='1.0' encoding='ISO-8859-1'?><a><Level Id='\u00e9'><L>5#|#@$.#|5#</L></Level></a> => ""
          """)
  void surprisesAreNoted(String text, String note) {
    ByteArrayOutputStream notes = new ByteArrayOutputStream();
    Lines file = Lines.of("f", file(text).getBytes(ISO_8859_1));
    assertThat(new Sokoban().reader(file.notingTo(new PrintStream(notes, true, UTF_8))).all())
        .hasSize(1);
    assertThat(notes.toString(UTF_8)).startsWith(note).hasLineCount(note.isEmpty() ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
  void xmlIsInTheEncodingThatItDeclares(String encoding) {
    String text =
        "<?xml version='1.0' encoding='"
            + encoding
            + "'?>\n"
            + "<SokobanLevels><Level"
            + " Id='Café'><L>5#</L><L>#@$.#</L><L>5#</L></Level></SokobanLevels>";
    assertThat(
            new Sokoban()
                .reader(Lines.of("f", text.getBytes(Charset.forName(encoding))))
                .next()
                .title())
        .contains("Café");
  }

  @Test
  void xmlHasNoEntities() {
    String text =
        "<?xml version='1.0'?>~<!DOCTYPE a [<!ENTITY e SYSTEM"
            + " 'other.txt'>]><SokobanLevels>&e;</SokobanLevels>";
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("f:2:")
        .hasMessageContaining("a DOCTYPE");
  }

  private static CaseReader<Case<Warehouse>> read(String text) {
    return new Sokoban().reader(Lines.of("f", file(text)));
  }

  private static String file(String text) {
    return text.replace("BOARD", "#####~#@$.#~#####").replace('~', '\n');
  }
}
