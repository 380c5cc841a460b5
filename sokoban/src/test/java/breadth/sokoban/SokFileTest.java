package breadth.sokoban;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.sokoban.Finding.Proved;
import breadth.sokoban.solver.Measure;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Lines;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where routes are added, and when a proof holds. In the texts a bar is a line break. */
class SokFileTest {
  private static final String LEVEL = "#####|#@$.#|#####";
  private static final Finding SOLVED = new Finding(Optional.of("R"), Proved.BEST);

  /** In each layout, B is a level and ^ is where its solution belongs. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "B^||B^",
        "; 1||B^||; 2||B^|",
        "; 1|B^|; 2|B^",
        "; 1|'a'||B^||; 2|'b'||B^",
        "B|; 1^|B|; 2^",
        "B||; 1^||B||; 2^||",
        "Title: Set||B|Title: a|Author: x^||B|Title: b||Author: y^",
        "a||B|Title: a^||b||B|Title: b^",
        "Title: a|Author: x|B^||Title: b|Author: x|B^",
        "Title: a||Author: x||B^||Title: b||Author: x||B^",
        "a|B|Author: x^|b|B^",
        "a|B|A note|lrlrR^||B^",
        "a|B|A note|lrlrR^|B^",
        "a|B|Comment:|A note|Comment-End:^|B^",
        "a|B|A note||Savegame|l|Date: today^||Dull|B^",
        "B|Title: a|Comment:|one||two|Comment-End:^||B|Title: b^",
        "```|; a|B^|```||```|; b|B^|```"
      })
  void aSolutionGoesAfterItsOwnLevelsNotes(String layout) {
    String before = layout.replace("^", "").replace("B", LEVEL);
    String after = text(open(before, Measure.PUSHES).with(Map.of(0, SOLVED, 1, SOLVED)));
    assertThat(after.replaceAll("\\|\\|Solution.*?v1-\\w+", "^").replace("^||", "^|"))
        .isEqualTo(layout.replace("B", LEVEL).replace("^||", "^|"));
    assertThat(titles(after)).isEqualTo(titles(before));
  }

  @ParameterizedTest
  @ValueSource(strings = {">", ">> "})
  void aQuotedFileStaysQuoted(String marks) {
    String after =
        text(open(marks + LEVEL.replace("|", "|" + marks), Measure.MOVES).with(Map.of(0, SOLVED)));
    assertThat(after.split("\\|", -1))
        .contains(marks + "R")
        .allMatch(line -> line.startsWith(marks));
  }

  @Test
  void anyNotesTakeASolutionAndLoseNothing() {
    List<String> notes =
        List.of(
            ",,,,; a,Name,Title: t,Author: x,Comment:,Comment-End:,Solution,Savegame,L,r,rlR,3(,Dull,---,***,[]L,:: x,```,> q,Level 2,Stopped:,Impossible,Proved: x"
                .split(",", -1));
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      StringJoiner before = new StringJoiner("|");
      for (int line = random.nextInt(14); line >= 0; line--) {
        before.add(random.nextInt(5) == 0 ? LEVEL : notes.get(random.nextInt(notes.size())));
      }
      SokFile file = open(before.toString(), Measure.MOVES);
      Map<Integer, Finding> findings = new HashMap<>();
      for (int level = 0; level < file.keys().size(); level++) {
        if (file.keys().get(level).equals("@$.\n") && random.nextInt(4) > 0) {
          findings.put(level, SOLVED);
        }
      }
      try {
        String after = text(file.with(findings));
        assertThat(after.split("\\|", -1)).containsSubsequence(before.toString().split("\\|", -1));
        assertThat(titles(after)).isEqualTo(titles(before.toString()));
        assertThat(text(open(after, Measure.MOVES).with(findings))).isEqualTo(after);
      } catch (BadInput refused) {
        throw new AssertionError(before.toString(), refused);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PUSHES_MOVES,PUSHES_MOVES,BEST",
    "PUSHES_MOVES,PUSHES,BEST",
    "PUSHES_MOVES,MOVES,NOTHING",
    "PUSHES,PUSHES_MOVES,FIRST_COST",
    "PUSHES,MOVES,NOTHING",
    "MOVES,MOVES,BEST",
    "MOVES,PUSHES,NOTHING",
    "MOVES,PUSHES_MOVES,NOTHING"
  })
  void aProofHoldsOnlyForWhatItImplies(Measure saved, Measure asked, Proved proved) {
    String file = text(open(LEVEL, saved).with(Map.of(0, SOLVED)));
    assertThat(open(file, asked).proved(0, SOLVED.route())).isEqualTo(proved);
  }

  @ParameterizedTest
  @CsvSource({
    "#@$.#,#@$.#,R,BEST",
    "#@$.#,#pb.#,R,BEST",
    "#####|#@$.#|#####,--#####|--#@$.#|--#####,R,BEST",
    "#@$.#,#+$.#,R,NOTHING",
    "#@$.#,#@$.#,lrR,FIRST_COST",
    "moves 1,moves 3,lrR,NOTHING",
    "pushes 1,pushes 11,R,NOTHING",
    "v1-,v2-,R,NOTHING",
    "'fewest pushes 1, then fewest moves 1',no route wins,,NOTHING"
  })
  void anEditVoidsAProof(String old, String edited, String route, Proved proved) {
    String file = text(open(LEVEL, Measure.PUSHES_MOVES).with(Map.of(0, SOLVED)));
    assertThat(
            open(file.replace(old, edited), Measure.PUSHES_MOVES)
                .proved(0, Optional.ofNullable(route)))
        .isEqualTo(proved);
  }

  private static SokFile open(String text, Measure measure) {
    return new SokFile("f", text.replace('|', '\n').getBytes(UTF_8), measure);
  }

  private static String text(SokFile file) {
    return new String(file.bytes(), UTF_8).replace('\n', '|');
  }

  private static List<Optional<String>> titles(String text) {
    return new TextCollection(Lines.of("f", text.replace('|', '\n')))
        .drawings().stream().map(Drawing::title).toList();
  }
}
