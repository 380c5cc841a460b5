package breadth.sokoban;

import static breadth.sokoban.Fixtures.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Which Sokoban level an answer belongs to. In the tables a tilde is a line break, and a route in
 * angle brackets is the level that it solves.
 */
class SavedRoutesTest {
  private static final Problem SOKOBAN = Problem.of(new Sokoban());
  private static final Strictness PERSON = new Strictness(false, true, NONE);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          <R>~~<L>~~<RR> => <R>~Solution~R~~<L>~~<RR>~Solution~RR => RIGHT MISSING RIGHT
          <R>~~<L>~~<RR> => <RR>~RR~~<R>~R => RIGHT MISSING RIGHT
          <R>~~<L>~~<RR> => Level 2~<R>~R~Level 3~<L>~Level 4~<RR>~RR => RIGHT MISSING RIGHT
          <R>~~<L>~~<RR> => Level 3~RR~Level 1: R => RIGHT MISSING RIGHT
          <R>~~<L>~~<RR> => Level 1~R~<R>~Case #2:~L~Level 3~<RR>~RR => RIGHT RIGHT RIGHT
          <R>~~<R> => <R>~~<R>~Solution~R => MISSING RIGHT
          <R>~~<L> => Level 1~Stopped: time limit reached~Level 2~L => MISSING RIGHT
          <R>~~<> => Level 1~R~Level 2~Impossible => RIGHT FALSE_IMPOSSIBLE
          <RR>~~<L>~~<R> => R~L~R => UNFINISHED RIGHT RIGHT
          <RR>~~<R>~~<L> => R~R~L => UNFINISHED RIGHT RIGHT
          <RR>~~<R>~~<R> => R~R~R => UNFINISHED RIGHT RIGHT
          <RR>~~<R>~~<R> => R~R~R~R => RIGHT RIGHT RIGHT
          <>~~<R> => R => RIGHT RIGHT
          Level 0~<R>~Level 1~<L> => Level 0~R~Level 1~L => RIGHT RIGHT
          a~<R>~b~<L>~c~<RR> => ; a~R~~; b~~; c~RR => RIGHT MISSING RIGHT
          a~<R>~b~<L> => Title: b~L => MISSING RIGHT
          a~<R>~Dull~<L> => a~<R>~~Dull~<L>~L => MISSING RIGHT
          <RR> => <RR>~Savegame~R*R => RIGHT
          <RR> => <RR>~Reverse~[]L[r]~LL~~Solution~*2R => RIGHT
          <R> => <R>~Savegame~L~~Solution~R => RIGHT
          <R> => <R>~L~R => ILLEGAL
          <R> => <R>~R~Impossible => MALFORMED
          <R> => Level 1~R~L => MALFORMED
          <R> => #~Impossible~L~R => FALSE_IMPOSSIBLE
          <R> => <L>~Impossible~L~R => MISSING
          """)
  void eachLevelGetsItsOwnAnswer(String input, String output, String kinds) {
    Referee referee = new Referee(SOKOBAN, file(output));
    List<String> found = new ArrayList<>();
    for (Game<?, ?> game : SOKOBAN.reader(file(input)).all()) {
      found.add(referee.judge(found.size() + 1, game, PERSON).verdict().kind().name());
    }
    for (int level = 1; level <= found.size(); level++) {
      found.set(
          level - 1,
          referee.overturned(level).map(late -> late.kind().name()).orElse(found.get(level - 1)));
    }
    assertThat(String.join(" ", found)).isEqualTo(kinds);
  }

  @ParameterizedTest
  @CsvSource({
    "#~Impossible~L~R",
    "#~R~L",
    "R~Impossible",
    "<R>~L~~R",
    "<R>~R~~L",
    "<R>~R~<R>~L",
    "Impossible~Solution~<R>~R",
    "Impossible~<R>~R",
    "L~<R>~R",
    "Level 1~R~Level 1~L",
    "Level 1: R~Level 2: L"
  })
  void aProgramCannotHedge(String output) {
    assertThat(rule(file("<R>"), file(output), Strictness.JUDGE).verdict().isRight()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"D", "Dull", "L1", "Impossible", "Solution Space", "Level 1", "; R", "a: R"})
  void aSavedCollectionIsItsOwnAnswer(String title) {
    String saved = "T~<R>~Solution~R~~T~<L>~~Solution~L".replace("T", title);
    assertThat(rule(file(saved), file(saved), PERSON).reason()).isEqualTo("right");
  }

  @Test
  void runLengthsAreRefusedByTheirSum() {
    OutputVerdict ruling = rule(file("<R>"), file("L~" + "400000(lr)~".repeat(3000)), PERSON);
    assertThat(ruling.reason()).contains("illegal at step 1");
    ruling = rule(file("<R>"), file("Level 1~L~" + "400000(lr)~".repeat(3000)), PERSON);
    assertThat(ruling.reason()).contains("f:4:1: found a longer route");
  }

  @Test
  void whateverSolvePrintsIsRight() {
    List<String> words =
        List.of(
            "R,L,RR,Dull,2,3(,),:,;,#,*,@$.,|,>,```,[,Level 1,Level 2,Level 3,Impossible,Stopped:,Solution,Title:,Comment:,1 push in 1 move,1/1,\u200c,\u00a0,\u001b,\u0085,می\u200cرود"
                .split(",", -1));
    List<String> levels = List.of("<R>", "<L>", "<RR>", "<>", "5#|#$@.#|5#");
    Random random = new Random(1);
    for (int round = 0; round < 600; round++) {
      StringBuilder input = new StringBuilder();
      for (int level = random.nextInt(4); level >= 0; level--) {
        input.append(random.nextBoolean() ? "~; " : "~Title: ");
        for (int word = random.nextInt(4); word > 0; word--) {
          input
              .append(words.get(random.nextInt(words.size())))
              .append(" ".repeat(random.nextInt(2)));
        }
        input.append('~').append(levels.get(random.nextInt(levels.size()))).append('~');
      }
      String text = input.toString();
      String output = Fixtures.output(SOKOBAN, file(text));
      for (Strictness strictness : List.of(PERSON, Strictness.JUDGE)) {
        assertThat(rule(file(text), Lines.of("o", output), strictness).reason())
            .as("%s%n%s", text, output)
            .isEqualTo("right");
      }
    }
  }

  private static OutputVerdict rule(Lines input, Lines output, Strictness strictness) {
    return OutputVerdict.on(SOKOBAN.reader(input), new Referee(SOKOBAN, output), strictness);
  }

  private static Lines file(String text) {
    return Lines.of(
        "f",
        text.replace("<R>", "#####~#@$.#~#####")
            .replace("<L>", "#####~#.$@#~#####")
            .replace("<RR>", "######~#@$ .#~######")
            .replace("<>", "####~#@*#~####")
            .replace('~', '\n'));
  }
}
