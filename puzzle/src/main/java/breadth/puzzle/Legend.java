package breadth.puzzle;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The symbols of a grid, such as {@code Legend.floor(".").walls("#").pieces("AB")}. Immutable.
 *
 * @param floor open ground. The first is plain, and lies under the pieces
 * @param walls what {@link Grid#isOpen} refuses
 * @param any pieces of which a grid may have any number
 * @param pieces each piece, as many times as a grid must have it
 * @param optional each piece, as many more times as a grid may have it
 * @param declared symbols that mean nothing until lines under the rows declare them, for a puzzle
 *     that reads those lines itself
 * @param isSpaced whether a judge writes spaces between cells
 * @param spellings the words that a file has in place of some symbols
 */
public record Legend(
    String floor,
    String walls,
    String any,
    String pieces,
    String optional,
    String declared,
    boolean isSpaced,
    Map<Character, String> spellings) {
  public Legend {
    String terrain = floor + walls + any + declared;
    String all = terrain + pieces + optional;
    if (floor.isEmpty()) {
      throw new IllegalArgumentException("a legend needs a symbol for the floor");
    }
    for (int i = 0; i < all.length(); i++) {
      char symbol = all.charAt(i);
      if (symbol < ' ' || symbol > '~') {
        throw new IllegalArgumentException(
            "a grid's symbols must be ASCII, found '" + symbol + "'");
      }
      if (i < terrain.length() && all.lastIndexOf(symbol) != i) {
        throw new IllegalArgumentException("the legend gives '" + symbol + "' two meanings");
      }
    }
  }

  public static Legend floor(String symbols) {
    return new Legend(symbols, "", "", "", "", "", false, Map.of());
  }

  public Legend walls(String symbols) {
    return new Legend(floor, symbols, any, pieces, optional, declared, isSpaced, spellings);
  }

  public Legend any(String symbols) {
    return new Legend(floor, walls, symbols, pieces, optional, declared, isSpaced, spellings);
  }

  /** Exactly these pieces: {@code "MGZZ"} is one M, one G and two Z. */
  public Legend pieces(String symbols) {
    return new Legend(floor, walls, any, symbols, optional, declared, isSpaced, spellings);
  }

  /** At most these pieces besides. Generated grids often have just the first few. */
  public Legend optional(String symbols) {
    return new Legend(floor, walls, any, pieces, symbols, declared, isSpaced, spellings);
  }

  public Legend declared(String symbols) {
    return new Legend(floor, walls, any, pieces, optional, symbols, isSpaced, spellings);
  }

  /** For a judge that writes spaces between cells. Rows are read with or without them anyway. */
  public Legend spaced() {
    return new Legend(floor, walls, any, pieces, optional, declared, true, spellings);
  }

  /**
   * For spaced cells, one of which is written as a longer word, such as {@code "-1"} for a wall.
   */
  public Legend spelling(char symbol, String word) {
    Map<Character, String> more = new HashMap<>(spellings);
    more.put(symbol, word);
    return new Legend(floor, walls, any, pieces, optional, declared, true, Map.copyOf(more));
  }

  /** What cells are made of, in the order of their codes: plain floor is 0, and a wall 1. */
  public String terrain() {
    return floor.charAt(0) + walls + floor.substring(1) + any + declared;
  }

  /** A row of symbols as a judge writes it. */
  public String spell(String row) {
    return isSpaced
        ? row.chars()
            .mapToObj(symbol -> spellings.getOrDefault((char) symbol, Character.toString(symbol)))
            .collect(Collectors.joining(" "))
        : row;
  }
}
