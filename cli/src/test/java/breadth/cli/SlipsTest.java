package breadth.cli;

import static breadth.cli.Ran.breadth;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.toolkit.load.PuzzleFile;
import breadth.toolkit.rules.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A slip in a puzzle file is named, on a board that is too large to show it. Its cure is right. */
class SlipsTest {
  /** A maze with a key, its door, and a one-way portal from P to Q. */
  private static final String MAZE =
      """
      import breadth.puzzle.*;
      import java.util.*;
      public class Maze implements Puzzle<Maze.Board, Maze.Walker> {
        record Board(Grid grid, boolean[][] seen) {}
        record Walker(Cell at, boolean hasKey) {}
        static final int[] GOAL = new int[2];
        static final Legend LEGEND = Legend.floor(".~").walls("#").pieces("ST").optional("kDPQ");
        public Format<Board> input() { return Format.of(Maze::read).untilEnd(); }
        static Board read(Input in) {
          Grid grid = in.sizedGrid(1, 100, LEGEND);
          in.require(grid.all('P').size() == grid.all('Q').size(), "both ends of the portal");
          /*read*/
          return new Board(grid, new boolean[grid.rows()][grid.columns()]);
        }
        public List<Walker> starts(Board board) {
          return List.of(new Walker(board.grid.find('S'), false));
        }
        public void moves(Board board, Walker walker, MoveList<Walker> moves) {
          for (Direction way : Direction.FOUR) {
            Cell next = walker.at.step(way);
            if (!board.grid.isOpen(next) || (board.grid.at(next) == 'D' && !walker.hasKey)) continue;
            /*move*/
            next = board.grid.at(next) == 'P' ? board.grid.find('Q') : next;
            moves.add(way.letter(), new Walker(next, walker.hasKey || board.grid.at(next) == 'k'), 1);
          }
        }
        public boolean isGoal(Board board, Walker walker) { return board.grid.at(walker.at) == 'T'; }
        public Answer answer(Board board) { return Answer.cost().orElse("-1"); }
        /*more*/
      }
      """;

  private static final String KEY = "public Object visitedKey(Board b, Walker w) { return w.at; }";
  private static final String NO_GENERATED_BOARDS =
      "in.require(grid.toString().startsWith(\"S........\"), \"a long hall\");";
  private static final String WALLED =
      "in.require(grid.all('#').stream().filter(grid::isOnEdge).count()"
          + " == 2 * (grid.rows() + grid.columns()) - 4, \"walls all round\");";
  private static final String MARK =
      "if (board.seen[next.row()][next.column()]) continue;"
          + " board.seen[next.row()][next.column()] = true;";
  private static final String KEEP_GOAL =
      "GOAL[0] = grid.find('T').row(); GOAL[1] = grid.find('T').column();";
  private static final String IS_GOAL = "board.grid.at(walker.at) == 'T'";
  private static final String IS_KEPT_GOAL = "walker.at.equals(new Cell(GOAL[0], GOAL[1]))";

  /** An open field of 60x60, on which no shortcut goes wrong near the start. */
  private static final String LARGE =
      "60 60|S" + ".".repeat(59) + ("|" + ".".repeat(60)).repeat(58) + "|" + ".".repeat(59) + "T";

  @TempDir Path folder;

  private Path maze(List<String> edits) throws IOException {
    String source = MAZE;
    for (int i = 0; i < edits.size(); i += 2) {
      assertThat(source).contains(edits.get(i));
      source = source.replace(edits.get(i), edits.get(i + 1));
    }
    return Files.writeString(folder.resolve("Maze.java"), source);
  }

  private static List<String> guided(String bound) {
    return List.of(
        "implements Puzzle",
        "implements Guided",
        "/*more*/",
        "public int lowerBound(Board b, Walker w) { return " + bound + "; }");
  }

  private static List<String> withWays(String field, String ways) {
    return List.of("/*more*/", field, ": Direction.FOUR)", ": " + ways + ")");
  }

  private static Arguments slip(String message, String... edits) {
    return Arguments.of(message, List.of(edits));
  }

  static Stream<Arguments> slips() {
    String four = "Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT";
    String named = "\"U\", Direction.UP, \"D\", Direction.DOWN, \"R\", Direction.RIGHT";
    return Stream.of(
        slip("must not change the board", "/*move*/", MARK),
        slip("visitedKey is the same for", "/*more*/", KEY),
        slip("visitedKey is the same for", "/*more*/", KEY, "Answer.cost()", "Answer.distances()"),
        slip("visitedKey is the same for", "/*more*/", KEY, "Answer.cost()", "Answer.greatest()"),
        slip("visitedKey is the same for", "/*more*/", KEY, "/*read*/", WALLED),
        slip(
            "visitedKey is the same for",
            "/*more*/",
            KEY.replace("w.at", "w.hasKey + \"\" + w.at.row() + w.at.column()")),
        slip(
            "visitedKey is the same for",
            "/*more*/",
            KEY.replace("w.at", "List.of(w.hasKey, w.at.row() * 64 + w.at.column())")),
        slip(
            "visitedKey is the same for",
            "boolean hasKey) {}",
            "boolean hasKey, int time) { Walker(Cell at, boolean hasKey) { this(at, hasKey, 0); }"
                + " }",
            "== 'k'), 1)",
            "== 'k', walker.time + 1), 1)",
            "/*more*/",
            KEY.replace("w.at", "w.hasKey + \"\" + w.at.row() + w.at.column()")),
        slip(
            "equals finds no difference",
            "boolean hasKey) {}",
            "boolean hasKey) { public int hashCode() { return at.hashCode(); }"
                + " public boolean equals(Object o) { return ((Walker) o).at.equals(at); } }"),
        slip("The field Maze.GOAL is shared", "/*read*/", KEEP_GOAL, IS_GOAL, IS_KEPT_GOAL),
        slip(
            "The field Maze.OPEN is shared",
            "!board.grid.isOpen(next)",
            "!board.grid.contains(next) || !OPEN.computeIfAbsent(next, board.grid::isOpen)",
            "/*more*/",
            "static final Map<Cell, Boolean> OPEN = new HashMap<>();"),
        slip(
            "movesInto",
            "implements Puzzle",
            "implements Bidirectional",
            " || board.grid.at(next) == 'k'",
            "",
            "kDPQ",
            "PQ",
            "/*more*/",
            """
            public List<Walker> goals(Board b) { return List.of(new Walker(b.grid.find('T'), false)); }
            public void movesInto(Board b, Walker w, MoveList<Walker> moves) { moves(b, w, moves); }
            """),
        Arguments.of(
            "never be more than the true cost", guided("w.at.distanceTo(b.grid.find('T'))")),
        Arguments.of(
            "a dead end, but", guided("w.hasKey && !isGoal(b, w) ? Integer.MAX_VALUE : 0")),
        Arguments.of(
            "one fixed order",
            withWays(
                "List<Direction> mixed() { var all = new ArrayList<>(Direction.FOUR);"
                    + " Collections.shuffle(all); return all; }",
                "mixed()")),
        Arguments.of("one fixed order", withWays("", "Map.of(" + named + ").values()")),
        Arguments.of(
            "one fixed order",
            withWays("static final List<Direction> W = List.copyOf(Set.of(" + four + "));", "W")),
        Arguments.of(
            "one fixed order",
            withWays("final HashSet<Direction> ways = new HashSet<>(Direction.FOUR);", "ways")),
        slip(
            "Make Walker a record",
            "record Walker(Cell at, boolean hasKey) {}",
            "static class Walker { final Cell at; final boolean hasKey;"
                + " Walker(Cell a, boolean k) { at = a; hasKey = k; } }"));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("slips")
  void aSlipIsShownOnASmallBoard(String message, List<String> edits) throws IOException {
    Ran ran = breadth(LARGE, "solve", maze(edits));
    assertThat(ran.err()).contains("on a board that Breadth made", message, "The board:");
    assertThat(ran.err().lines()).hasSizeLessThan(35);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.status()).isEqualTo(2);
  }

  static Stream<Arguments> slipsWithNoGeneratedBoards() {
    return Stream.of(
        slip("must not change the board", "/*move*/", MARK),
        slip("visitedKey is the same for", "/*more*/", KEY),
        slip("after the next board is read", "/*read*/", KEEP_GOAL, IS_GOAL, IS_KEPT_GOAL));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("slipsWithNoGeneratedBoards")
  void theGivenBoardsAreCheckedWhereNoneCanBeMade(String message, List<String> edits)
      throws IOException {
    Path maze =
        maze(
            Stream.concat(Stream.of("/*read*/", NO_GENERATED_BOARDS + "/*read*/"), edits.stream())
                .toList());
    Path boards =
        Files.writeString(
            folder.resolve("boards.txt"), "2 11\nS........DT\nk##########\n1 10\nS........T\n");
    Ran ran = breadth("12|9", "check", maze, boards, "-");
    assertThat(ran.err()).contains(message).doesNotContain("on a board that Breadth made");
    assertThat(ran.status()).isEqualTo(2);
  }

  static Stream<Arguments> soundFiles() {
    return Stream.of(
        Arguments.of(Trust.TRIED, List.of("/*more*/", "")),
        Arguments.of(Trust.TRIED, List.of("/*more*/", KEY.replace("w.at", "w.toString()"))),
        Arguments.of(
            Trust.TRIED,
            guided("b.grid.all('P').isEmpty() ? w.at.distanceTo(b.grid.find('T')) : 0")),
        Arguments.of(
            Trust.TRIED,
            withWays(
                "static final Map<Character, Integer> COST = Map.of('.', 1, '~', 1, 'S', 1);",
                "COST.containsKey('.') ? Direction.FOUR : List.<Direction>of()")),
        Arguments.of(
            Trust.TRIED,
            List.of(
                "/*more*/",
                "record Tower(int x) {} static final List<Tower> T = List.of(new Tower(1), new"
                    + " Tower(1));",
                "/*move*/",
                "for (Tower a : T) for (Tower b : T) if (a != b && a.x != b.x) return;")),
        // The judge may promise more than the format says.
        Arguments.of(
            Trust.TRIED,
            List.of("/*move*/", "if (board.grid.rows() == 3) throw new AssertionError();")),
        Arguments.of(Trust.TRIED, List.of("/*move*/", "System.out.print(\"\");")),
        Arguments.of(
            Trust.TRIED_ON_ONE_THREAD,
            List.of("/*move*/", "GOAL[0] = next.row(); next = new Cell(GOAL[0], next.column());")),
        Arguments.of(
            Trust.TRIED_ON_ONE_THREAD, List.of("/*move*/", "board.seen[next.row()][0] = true;")),
        Arguments.of(Trust.UNTRIED, List.of("/*read*/", NO_GENERATED_BOARDS)));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("soundFiles")
  void aSoundFileIsNotRefused(Trust trust, List<String> edits) throws IOException {
    Path maze = maze(edits);
    assertThat(breadth(LARGE, "solve", maze)).isEqualTo(new Ran(0, "118\n", ""));
    assertThat(PuzzleFile.load(maze.toString(), Files.readAllBytes(maze)).trust()).isEqualTo(trust);
  }

  @Test
  void theLargestIntIsTheBoundOfALostState() throws IOException {
    String isShutIn = "Direction.FOUR.stream().noneMatch(way -> b.grid.isOpen(w.at.step(way)))";
    Path maze = maze(guided(isShutIn + " && !isGoal(b, w) ? Integer.MAX_VALUE : 0"));
    assertThat(breadth("1 3|S#T|1 6|Q#PS.T", "solve", maze)).isEqualTo(new Ran(0, "-1\n2\n", ""));
  }

  @Test
  void secondCostsThatOverflowAreALimitOfThePuzzle() throws IOException {
    Ran ran = breadth("1 4|S..T", "solve", maze(List.of("'k'), 1)", "'k'), 1, 2_000_000_000)")));
    assertThat(ran.err()).contains("second cost", "2,147,483,647").doesNotContain("internal");
    assertThat(ran.status()).isEqualTo(2);
  }
}
