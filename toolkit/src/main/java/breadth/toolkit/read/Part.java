package breadth.toolkit.read;

import breadth.puzzle.Edges;
import breadth.puzzle.Graph;
import breadth.puzzle.Legend;
import java.util.Comparator;
import java.util.List;

/** One thing in a board's input, with what the format allows in its place. */
public sealed interface Part {
  Part LINE_END = new LineEnd();

  /** A number. A count sets the size of something that follows. */
  record Numeral(String name, int value, int least, int most, boolean isCount) implements Part {
    public Numeral with(int value) {
      return new Numeral(name, value, least, most, isCount);
    }
  }

  /** A word, whose symbols a permutation writes with spaces between. */
  record Word(String text, String alphabet, boolean isPermutation) implements Part {
    public Word with(String text) {
      return new Word(text, alphabet, isPermutation);
    }

    /** The symbol that it has most often. */
    public char commonest() {
      return (char)
          text.chars()
              .distinct()
              .boxed()
              .max(Comparator.comparingLong(symbol -> text.chars().filter(symbol::equals).count()))
              .orElseThrow()
              .intValue();
    }
  }

  /**
   * A grid's rows, layer after layer, and the range of its sides.
   *
   * @param layers how many there are, each with an empty line after it; 0 for a flat grid
   */
  record Rows(List<String> lines, int layers, Legend legend, int leastSide, int mostSide)
      implements Part {
    public Rows with(List<String> lines) {
      return new Rows(lines, layers, legend, leastSide, mostSide);
    }

    /** In each layer. */
    public int height() {
      return lines.size() / Math.max(1, layers);
    }

    public int width() {
      return lines.isEmpty() ? 0 : lines.get(0).length();
    }
  }

  /** A list, each of whose items has parts of its own. */
  record Items(List<List<Part>> items) implements Part {}

  /** Follows a list of edges, and has no text of its own. It holds them as they were read. */
  record WholeGraph(Graph graph, Edges format) implements Part {}

  /** A whole line that a puzzle reads for itself. */
  record Line(String text) implements Part {}

  /** The end of a line of numbers or words, if one has begun. */
  record LineEnd() implements Part {}
}
