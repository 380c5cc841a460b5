package breadth.puzzles;

import static breadth.puzzles.Fixtures.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Format;
import breadth.puzzle.Legend;
import breadth.toolkit.read.JudgeFile;
import breadth.toolkit.read.Words;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' formats lose what was pasted around them, and never their data. */
class PastedInputTest {
  private static final Map<String, Format<?>> FORMATS =
      Map.of(
          "pair", Format.of(in -> in.number("A", 0, 9) + in.number("B", 0, 9)),
          "words", Format.of(in -> in.word("a word", 1, 9, "inputsameloc")).untilEnd(),
          "list", Format.of(in -> in.linesToEnd(1, 9, () -> in.number("A", 0, 9))),
          "sea", Format.of(in -> in.linesToEnd(1, 9, () -> in.word("a row", 1, 9, "~x"))),
          "layers", Format.of(in -> in.layers(in.count("N", 1, 9), 1, 2, Legend.floor(".#"))),
          "arrows", Format.of(in -> in.rowsToEnd(1, 9, Legend.floor("<>`"))));

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          pair => Sample Input 1|1 2 => 1 2
          pair => > ```|> 1 2|> ``` => 1 2
          words => Input:|input|sample|## More|output => input|sample|output
          list => ```|1|2|``` => 1|2
          list => ~~~text|1|2|~~~ => 1|2
          sea => ~~~|~x~|~~~ => ~~~|~x~|~~~
          pair => ~~~|1 2|~~~ => 1 2
          layers => **Input**|> 2|> .#|>|> #. => 2|.#||#.
          arrows => ```|> > <|``` => ```|>><|```
          arrows => Input|><|<> => ><|<>
          """)
  void readsTheDataAlone(String format, String text, String clean) {
    assertThat(read(format, text).strip()).isEqualTo(clean.replace('|', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          pair => 1|1 2 => if the first line counts the boards, remove it
          pair => 1 2|## Sample Output|3 => expected the input alone
          words => My Words|sample => found the text 'My Words'
          words => sample|Sampel => did you mean 's'?
          """)
  void namesTheCause(String format, String text, String message) {
    assertThatThrownBy(() -> read(format, text)).hasMessageContaining(message);
  }

  @Test
  void scriptsKeepTheirJoiners() {
    for (String title : new String[] {"می\u200cرود", "क्\u200dष", "👩\u200d🔧", "שלום\u200f!"}) {
      assertThat(Words.printable(title)).isEqualTo(title);
    }
    assertThat(Words.printable("1\u200c2 é\u202e")).isEqualTo("1<U+200C>2 é<U+202E>");
  }

  private static String read(String format, String text) {
    return new JudgeFile<>(file(text), FORMATS.get(format))
        .all().stream().map(board -> board.parsedInput().text()).collect(Collectors.joining());
  }
}
