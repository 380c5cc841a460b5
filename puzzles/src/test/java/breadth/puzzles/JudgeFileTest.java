package breadth.puzzles;

import static breadth.puzzles.Fixtures.file;
import static breadth.puzzles.Fixtures.output;
import static breadth.puzzles.Fixtures.puzzle;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.toolkit.generate.Inputs;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Problem;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people have them: read like clean ones, or refused with the place and the cause. */
class JudgeFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"bloxorz", "matrix-distance", "pushing-boxes", "circuit", "nightmare"})
  void untidyFilesGiveTheSameAnswers(String name) {
    Problem puzzle = puzzle(name);
    String clean = Inputs.file(puzzle.framing(), new Inputs(puzzle, 1).mixed(40, 20));
    String expected = output(puzzle, Lines.of("f", clean), true);
    List<String> untidy =
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.strip(),
            clean + "\u001a",
            clean.strip() + "\u001a",
            "Sample Input\n" + clean,
            "## Sample Input #1\n\n```text\n" + clean + "```\n",
            "# My boards\n> > " + clean.replace("\n", "\n> > "),
            "\n \n" + clean.replace("\n", "\n\n"),
            " \t" + clean.replace("\n", " \t\n\t "),
            clean.replaceFirst("\n0 0\n$", "\n").replaceFirst("^40\n", ""),
            String.join(
                "\n",
                clean
                    .lines()
                    .map(
                        line ->
                            line.contains(" ") || line.equals("40") ? line : line.replace("", " "))
                    .toList()));
    for (String text : untidy) {
      assertThat(output(puzzle, Lines.of("f", text), true)).isEqualTo(expected);
      assertThat(output(puzzle, new Lines("f", inDribbles(text)), true)).isEqualTo(expected);
    }
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertThat(output(puzzle, Lines.of("f", ("\uFEFF" + clean).getBytes(charset)), true))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          bloxorz => X..O => 2
          bloxorz => X..O|....|0 0 => 2
          bloxorz => ; note|level One|X1aO|bridge a on|soft 1 on a => 2
          circuit => \\/|/\\ => 0
          matrix-distance => 10 => 0 1
          matrix-distance => 0 1|0 0 => 1 0|2 1
          matrix-distance => 1 1|0 => -1
          matrix-distance => 2 2|0 0|0 1|1 1|1 => 2 1|1 0|0
          nightmare => MG.....Z|.......Z => 1
          pushing-boxes => SBT => Maze #1|E|
          pushing-boxes => Sample Input|SBT => Maze #1|E|
          pushing-boxes => 1 3|> SBT => Maze #1|E|
          pushing-boxes => 1|1 3|SBT|0 0 => Maze #1|E|
          bloxorz => ```|Level One|X1aO|bridge a on|soft 1 on a|``` => 2
          bloxorz => # The first|X..O => 2
          matrix-distance => 1|1 2|10 => 0 1
          matrix-distance => 2|1 1|1|1 2|01 => 0|1 0
          matrix-distance => 10|1 1 => 0 1|0 0
          matrix-distance => 输入样例：|```|10|``` => 0 1
          """)
  void aSizeLineMayBeLeftOut(String name, String text, String expected) {
    assertThat(output(puzzle(name), file(text), true)).isEqualTo(expected.replace('|', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          circuit => "" => 1:1: found an empty file
          circuit => 1|1 3|/x/ => 3:2: found 'x', expected one of \\ /
          circuit => 1|1 9|////é//// => 3:5: found 'é'
          circuit => 1|1 3|/\u001b/ => 3:2: found '<U+001B>'
          circuit => 1|2 3|///|  // => 4:5: found a row of 2 cells, expected 3
          circuit => 1|1 3|///// => 3:4: found a row of 5 cells, expected 3
          circuit => 2|2 1|/|1 1|/ => 4:1: found '1 1', expected row 2 of 2
          circuit => 2|1 1|/ => 4:1: found the end of the file, expected the size of board 2 of 2
          circuit => 1|1 1|/|1 1|/ => 4:1: found '1 1', expected the end of the file, as its count is 1
          circuit => //|//||//|// => 4:1: found more rows after an empty line
          circuit => 5001 5000 => 1:1: found '5001 5000', expected a size of at most 25000000 cells
          circuit => 99999999999999999999 2 => 1:1: found '99999999999999999999 2', expected a size of at most
          circuit => 5000 5000 => 2:1: found the end of the file, expected row 1 of 5000
          circuit => 0 3 => 1:1: found '0 3', expected a size of 1 1 or more
          circuit => -1 3 => 1:1: found '-1 3', expected a size
          matrix-distance => 1 2|02 => 2:2: found '2', expected one of 0 1
          matrix-distance => 1 2|01|11 => 3:1: found '11', expected the next board's size
          pushing-boxes => 501 500 => 1:1: found '501 500', expected a size of at most 250000 cells
          pushing-boxes => 1 3|S.T => 1:1: found a board with no 'B', expected exactly 1
          pushing-boxes => 1 4|SBTS => 2:4: found another 'S', expected exactly 1
          pushing-boxes => 1 3|SBT|0 0|more => 4:1: found 'more', expected the end of the file after 0 0
          nightmare => 1 3|MGZ => 1:1: found a board with only 1 'Z', expected exactly 2
          nightmare => 1 5|MGZZZ => 2:5: found another 'Z'
          pushing-boxes => Some mazes|1 3|SBT => 1:1: found the text 'Some mazes'
          pushing-boxes => 1 3|SbT => 2:2: found 'b', expected one of . # S B T; did you mean 'B'?
          pushing-boxes => 3 1|SBT => 2:2: found a row of 3 cells, expected 1; a size gives the rows first
          pushing-boxes => SBT|Sample Output|Maze #1 => 2:1: found 'Sample Output', expected the input alone
          circuit => ```|//|```|```|//|``` => 5:1: found '//', expected the end of the file
          matrix-distance => 1|0110 => 2:2: found a row of 4 cells, expected 1; '1' was read as the first row
          matrix-distance => 2|1 1|1 => 4:1: found the end of the file, expected the size of board 2 of 2
          bloxorz => #x..o# => 1:5: found 'o' and no 'O', expected exactly 1; did you mean 'O'?
          bloxorz => 1 4|X..0 => 2:4: found '0' and no 'O'
          bloxorz => Easy|1 4|X..O => 1:1: found 'Easy' above a size line
          bloxorz => 1 3|XaO|brige a on => 3:1: found 'brige', expected a declaration
          bloxorz => 2 2|XO|.X => 3:2: found an 'X' apart from the first
          bloxorz => 1 4|XXXO => 2:3: found another 'X', expected 1 or 2
          bloxorz => 1 3|XqO|0 0 => 2:2: found 'q', expected one of . # E O X, or a declaration
          bloxorz => 1 3|XaO|bridge a open => 3:10: found 'open', expected on or off
          bloxorz => 1 3|XaO|bridge a on|bridge a off => 4:8: found 'a', expected each symbol to be declared once
          bloxorz => 1 3|X.O|bridge a on => 3:8: found 'a', expected a bridge or switch that is in the rows
          bloxorz => 1 3|X1O|soft 1 on a => 3:11: found 'a', expected letters of bridges
          bloxorz => 1 4|X1aO|soft 1 on a off a => 3:17: found 'a', expected a switch to name each bridge once
          bloxorz => 1 4|X1#O|split 1 1,1 1,3 => 3:13: found '1,3', expected an arrival cell that is neither
          bloxorz => 1 4|X1.O|split 1 1,3 1,4 => 3:13: found '1,4', expected arrival cells that are neither equal
          bloxorz => 1 4|X1.O|split 1 1,1 2,4 => 3:13: found '2,4', expected a cell of the board
          """)
  void badFilesAreRefused(String name, String text, String message) {
    assertThatThrownBy(() -> puzzle(name).reader(file(text)).all())
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("f:" + message);
  }

  /** A few bytes at a time, as from a slow pipe. */
  private static ByteArrayInputStream inDribbles(String text) {
    Random random = new Random(1);
    return new ByteArrayInputStream(text.getBytes(UTF_8)) {
      @Override
      public synchronized int read(byte[] bytes, int from, int most) {
        return super.read(bytes, from, Math.min(most, 1 + random.nextInt(30)));
      }
    };
  }
}
