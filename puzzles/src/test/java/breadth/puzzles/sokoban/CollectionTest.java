package breadth.puzzles.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.Case;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Lines;
import breadth.search.Limits;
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
          """)
  void boards(String text, String route) {
    Warehouse level = read(text).next().board();
    assertThat(
            new Sokoban()
                .route(level, level.start(), Limits.defaults())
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
          9999#|#@$.#|5# => f:1:1: found a larger level
          """)
  void oneInvalidLevelSparesTheNext(String text, String message) {
    CaseReader<Case<Warehouse>> levels = read(text + "~~BOARD");
    assertThatThrownBy(levels::next)
        .isInstanceOf(InvalidLevel.class)
        .hasMessageStartingWith(message);
    assertThat(levels.all()).hasSize(1);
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
    return new Sokoban()
        .reader(Lines.of("f", text.replace("BOARD", "#####~#@$.#~#####").replace('~', '\n')));
  }
}
