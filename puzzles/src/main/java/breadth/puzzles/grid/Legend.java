package breadth.puzzles.grid;

/**
 * The symbols of a puzzle's boards.
 *
 * @param terrain what cells are made of. A cell's code is its symbol's place here, and the first is
 *     plain floor, on which the pieces stand
 * @param outside the code of the cells around the board
 * @param pieces each piece, as many times as a board may have it
 * @param leastPieces each piece, as many times as a board must have it
 * @param declared further terrain, coded after the first, which means nothing until declared
 */
public record Legend(
    String terrain, int outside, String pieces, String leastPieces, String declared) {

  /** For a puzzle whose boards have exactly these pieces. */
  public Legend(String terrain, int outside, String pieces) {
    this(terrain, outside, pieces, pieces, "");
  }

  public char symbol(int code) {
    return code < terrain.length()
        ? terrain.charAt(code)
        : declared.charAt(code - terrain.length());
  }
}
