package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.Route;
import breadth.search.Search;
import java.util.List;

/**
 * The 2x2x2 cube, solved by bidirectional search. One corner stays put, so three faces turn. A
 * state has a byte for each other corner: which piece is there, and how it is twisted.
 */
final class PocketCube {
  static final List<String> TURNS = List.of("U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'");
  static final long SOLVED = 0x06050403020100L;

  /** Corners 0 to 3 go round the top from the front right; 4 to 6 are under 0, 1 and 3. */
  private static final int[][] CORNERS_OF_FACE = {{0, 1, 2, 3}, {0, 3, 6, 4}, {1, 0, 4, 5}};

  private PocketCube() {}

  /** Each side searches five or six turns deep: some thousands of states, of the 3,674,160. */
  static Route<Long> solve(long scrambled) {
    Search<Long> cube = Search.ofLongs(PocketCube::moves);
    return cube.from(scrambled).meetUnchecked(cube.from(SOLVED)).orElseThrow();
  }

  static void moves(long cube, LongMoves moves) {
    for (int turn = 0; turn < TURNS.size(); turn++) {
      moves.add(turn, turn(cube, turn));
    }
  }

  static long turn(long cube, int turn) {
    long turned = cube;
    for (int quarter = 0; quarter <= turn % 3; quarter++) {
      turned = quarterTurn(turned, turn / 3);
    }
    return turned;
  }

  /** Twist is measured against the top and bottom, so turning the top twists nothing. */
  private static long quarterTurn(long cube, int face) {
    long turned = cube;
    for (int i = 0; i < 4; i++) {
      long corner = cube >>> (8 * CORNERS_OF_FACE[face][i]) & 0xFF;
      long twist = ((corner >>> 4) + (face == 0 ? 0 : 1 + i % 2)) % 3;
      int shift = 8 * CORNERS_OF_FACE[face][(i + 1) % 4];
      turned = (turned & ~(0xFFL << shift)) | (twist << 4 | (corner & 15)) << shift;
    }
    return turned;
  }
}
