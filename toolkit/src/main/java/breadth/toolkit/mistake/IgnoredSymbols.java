package breadth.toolkit.mistake;

import breadth.puzzle.Legend;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import breadth.toolkit.read.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The mistakes of a program that takes some symbol of the board for plain floor. */
final class IgnoredSymbols {
  /** A word that is this long is taken for a board, whose commonest symbol is its floor. */
  private static final int LONG_WORD = 12;

  private IgnoredSymbols() {}

  static List<Mistake> on(ParsedInput input) {
    Set<Mistake> mistakes = new LinkedHashSet<>();
    for (Part part : input.allParts()) {
      if (part instanceof Part.Rows rows) {
        String cells = String.join("", rows.lines());
        Legend legend = rows.legend();
        (legend.floor() + legend.walls() + legend.any())
            .chars()
            .skip(1)
            .filter(symbol -> cells.indexOf(symbol) >= 0)
            .forEach(
                symbol ->
                    mistakes.add(
                        mistake(
                            symbol,
                            Words.quote(legend.spell("" + (char) symbol)),
                            Words.quote(legend.spell(legend.floor().substring(0, 1))))));
      } else if (part instanceof Part.Word word && isBoard(word)) {
        char floor = word.commonest();
        word.text()
            .chars()
            .filter(symbol -> symbol != floor)
            .forEach(
                symbol ->
                    mistakes.add(mistake(symbol, "'" + (char) symbol + "'", "'" + floor + "'")));
      }
    }
    return List.copyOf(mistakes);
  }

  private static Mistake mistake(int symbol, String written, String floor) {
    return new Mistake(Mistake.Kind.SYMBOL_IGNORED, written + " were " + floor, symbol);
  }

  /** The input as that program sees it. */
  static ParsedInput without(ParsedInput input, char symbol) {
    return input.map(
        part -> {
          if (part instanceof Part.Rows rows) {
            char floor = rows.legend().floor().charAt(0);
            return rows.with(
                rows.lines().stream().map(line -> line.replace(symbol, floor)).toList());
          }
          return part instanceof Part.Word word && isBoard(word)
              ? word.with(word.text().replace(symbol, word.commonest()))
              : part;
        });
  }

  private static boolean isBoard(Part.Word word) {
    return word.text().length() >= LONG_WORD && !word.isPermutation();
  }
}
