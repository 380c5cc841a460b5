package breadth.toolkit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Cell;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Guided;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.puzzle.Symmetric;
import breadth.search.Limits;
import breadth.search.Search;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shortcuts on random graphs: a sound one is never refused, and none may change an answer. */
class ShortcutCheckTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 400);
  private static final int NODES = 7;
  private static final int GOAL = NODES - 1;
  private static final int FAR = 1000;

  private final Random random = new Random(1);
  private int refused;

  /** The node that play is at, and a clock that stops at 3. */
  private record Visit(int node, int clock) {}

  /** For each pair of nodes, the cost of the move between them, or {@link #FAR}. */
  private int[][] randomCosts(int least, int most) {
    int[][] costs = new int[NODES][NODES];
    for (int[] row : costs) {
      Arrays.setAll(row, to -> random.nextInt(10) < 3 ? random.nextInt(least, most + 1) : FAR);
    }
    return costs;
  }

  private Answer randomGoalAnswer() {
    Answer answer = random.nextBoolean() ? Answer.cost() : Answer.firstRoute();
    return random.nextBoolean() ? answer : answer.within(random.nextInt(1, 5));
  }

  /** By Bellman and Ford. */
  private static int[] distancesToGoal(int[][] costs) {
    int[] distances = new int[NODES];
    Arrays.fill(distances, 0, GOAL, FAR);
    for (int step = 0; step < NODES * NODES * NODES; step++) {
      int from = step % NODES;
      int to = step / NODES % NODES;
      distances[from] = Math.min(distances[from], costs[from][to] + distances[to]);
    }
    return distances;
  }

  @Test
  void lowerBounds() {
    for (int round = 0; round < ROUNDS; round++) {
      Answer answer =
          random.nextBoolean() ? Answer.cost() : Answer.cost().within(random.nextInt(6));
      Plain plain = new Plain(randomCosts(0, 3), answer, 0);
      long tooFar = Math.min(FAR - 1, answer.mostCost());
      int cap = random.nextInt(9);
      int[] bounds =
          Arrays.stream(distancesToGoal(plain.costs))
              .map(left -> left > tooFar ? Search.DEAD_END : Math.min(left, cap))
              .toArray();
      expectSound(new WithBounds(plain, bounds), plain);
      bounds[random.nextInt(NODES)] =
          random.nextInt(3) == 0 ? Search.DEAD_END : random.nextInt(-1, 9);
      expectRefusedOrRight(new WithBounds(plain, bounds), plain);
    }
    assertThat(refused).isGreaterThan(ROUNDS / 5);
  }

  @Test
  void inconsistentBoundsAreSound() {
    for (int round = 0; round < ROUNDS; round++) {
      Plain plain = new Plain(randomCosts(1, 3), randomGoalAnswer(), 0);
      int[] bounds =
          Arrays.stream(distancesToGoal(plain.costs))
              .map(left -> random.nextInt(Math.min(left, 20) + 1))
              .toArray();
      expectSound(new WithBounds(plain, bounds), plain);
    }
  }

  @Test
  void canonicalForms() {
    for (int round = 0; round < ROUNDS; round++) {
      // Nodes 1 and 2 are made to play alike.
      int[][] costs = randomCosts(0, 3);
      costs[2] = costs[1].clone();
      int[] forms = {0, 1, 1, 3, 4, 5, 6};
      Plain plain = new Plain(costs, randomGoalAnswer(), 0);
      expectSound(new WithForms(plain, forms), plain);
      forms[random.nextInt(NODES)] = random.nextInt(NODES);
      expectRefusedOrRight(new WithForms(plain, forms), plain);
    }
    assertThat(refused).isGreaterThan(ROUNDS / 10);
    Plain chain = chain(Answer.cost());
    assertThatThrownBy(() -> solve(new WithForms(chain, new int[] {0, 1, 2, 3, 4, 5, 5})))
        .hasMessageContaining("canonical turns 6 into 5, but only one of them is a goal");
  }

  @Test
  void backwardMoves() {
    for (int round = 0; round < ROUNDS; round++) {
      Answer answer =
          random.nextBoolean() ? Answer.cost() : Answer.cost().within(random.nextInt(4));
      Plain plain = new Plain(randomCosts(1, 1), answer, 0);
      int[][] backward = Stream.of(plain.costs).map(int[]::clone).toArray(int[][]::new);
      expectSound(new TwoEnded(plain, backward), plain);
      backward[random.nextInt(NODES)][random.nextInt(NODES)] ^= 1 ^ FAR;
      expectRefusedOrRight(new TwoEnded(plain, backward), plain);
    }
    assertThat(refused).isGreaterThan(ROUNDS / 5);
  }

  @Test
  void visitedKeys() {
    List<Visit> all = IntStream.range(0, NODES).mapToObj(node -> new Visit(node, 0)).toList();
    for (int round = 0; round < ROUNDS; round++) {
      int[][] costs = randomCosts(1, 1);
      int[] keys = IntStream.range(0, NODES).toArray();
      Plain clocked =
          new Plain(costs, random.nextInt(4) == 0 ? Answer.distances() : randomGoalAnswer(), 3);
      expectSound(new Keyed(clocked, keys), clocked);
      keys[random.nextInt(NODES)] = random.nextInt(NODES);
      for (Answer answer :
          List.of(randomGoalAnswer(), Answer.distances(), Answer.distancesTo(all))) {
        Plain plain = new Plain(costs, answer, 0);
        expectRefusedOrRight(new Keyed(plain, keys), plain);
      }
    }
    assertThat(refused).isGreaterThan(ROUNDS / 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6 | 1          | lowerBound is 1 at 6, which is a goal.
          2 | -1         | lowerBound is -1 at 2.
          2 | 5          | lowerBound is 5 at 2, but a route from there to a goal costs only 4.
          0 | 2147483647 | lowerBound calls 0 a dead end, but a goal can be reached.
          """)
  void aWrongBoundIsShown(int node, int bound, String message) {
    int[] bounds = new int[NODES];
    bounds[node] = bound;
    assertThatThrownBy(() -> solve(new WithBounds(chain(Answer.cost()), bounds)))
        .hasMessageContaining(message);
  }

  @Test
  void wrongBackwardMovesAreShown() {
    int[][] backward = chain(Answer.cost()).costs;
    TwoEnded puzzle = new TwoEnded(chain(Answer.cost()), backward);
    backward[2][3] = FAR;
    assertThatThrownBy(() -> solve(puzzle))
        .hasMessageContaining("The move '3' leads from 2 to 3, but movesInto does not list it");
    backward[0][4] = 1;
    assertThatThrownBy(() -> solve(puzzle))
        .hasMessageContaining("movesInto says that 0 has a move to 4, but moves lists none");
    TwoEnded otherGoal =
        new TwoEnded(chain(Answer.cost()), chain(Answer.cost()).costs) {
          @Override
          public List<Visit> goals(Grid grid) {
            return List.of(new Visit(5, 0));
          }
        };
    assertThatThrownBy(() -> solve(otherGoal))
        .hasMessageContaining("goals and isGoal disagree about 5");
  }

  @Test
  void aWrongKeyIsShownEvenOnAnUntriedPuzzlesBoard() {
    assertThatThrownBy(
            () -> solve(new Keyed(chain(Answer.cost()), new int[] {0, 1, 2, 1, 4, 5, 6})))
        .hasMessageContainingAll(
            "the same for 1 and 3", "the shortest way to 4 goes through the second");
    Keyed hidesGoal = new Keyed(chain(Answer.cost()), new int[] {0, 1, 2, 3, 4, 5, 2});
    assertThatThrownBy(() -> new Problem("graph", hidesGoal, Trust.UNTRIED).read("1"))
        .hasMessageContainingAll("the same for 2 and 6", "the answer needs the second");
  }

  /** The key hides 4, which the first route goes through. Another route is as short. */
  @Test
  void aKeyThatHidesTheFirstRouteIsRefusedOnlyIfThatIsAsked() {
    int[] keys = {0, 1, 2, 3, 2, 5, 6};
    int[][] costs = links("01", "03", "12", "14", "35", "46", "56");
    assertThat(solve(new Keyed(new Plain(costs, Answer.cost(), 0), keys))).containsExactly("3");
    assertThatThrownBy(() -> solve(new Keyed(new Plain(costs, Answer.firstRoute(), 0), keys)))
        .hasMessageContaining("the same for 2 and 4");
  }

  /** The first way to 2 costs 3, but the way through 1 is free. */
  @Test
  void aDeadEndIsJudgedByTheCheapestWayToIt() {
    int[][] costs = links("26");
    costs[0][1] = 0;
    costs[1][2] = 0;
    costs[0][2] = 3;
    int[] bounds = {0, 0, Search.DEAD_END, 0, 0, 0, 0};
    assertThatThrownBy(
            () -> solve(new WithBounds(new Plain(costs, Answer.cost().within(1), 0), bounds)))
        .hasMessageContaining("calls 2 a dead end");
  }

  @Test
  void movesMayLeaveOutAMoveBackToAStart() {
    Plain plain = new Plain(links("01", "16"), Answer.cost(), 0);
    assertThat(solve(new TwoEnded(plain, links("01", "16", "10")))).containsExactly("2");
  }

  /** Each pair of digits is a move that costs 1. */
  private static int[][] links(String... pairs) {
    int[][] costs = new int[NODES][NODES];
    Stream.of(costs).forEach(row -> Arrays.fill(row, FAR));
    Stream.of(pairs).forEach(pair -> costs[pair.charAt(0) - '0'][pair.charAt(1) - '0'] = 1);
    return costs;
  }

  private static Plain chain(Answer answer) {
    return new Plain(links("01", "12", "23", "34", "45", "56"), answer, 0);
  }

  /** A check that sees only a part of the graph must not refuse it either. */
  private void expectSound(Plain shortcut, Plain plain) {
    ShortcutCheck.run(StateGraph.of(game(shortcut), random.nextInt(8), Limits.defaults()));
    ShortcutCheck.runOnOtherGraphs(game(shortcut), random.nextInt(20), Limits.defaults());
    assertThat(solve(shortcut)).as(Arrays.deepToString(plain.costs)).isEqualTo(solve(plain));
  }

  private void expectRefusedOrRight(Plain shortcut, Plain plain) {
    List<String> right = solve(plain);
    try {
      assertThat(solve(shortcut))
          .as("%s %s", plain.answer.kind(), Arrays.deepToString(plain.costs))
          .isEqualTo(right);
    } catch (RulesFault fault) {
      refused++;
    }
  }

  private static Game<?, ?> game(Plain puzzle) {
    return new Problem("graph", puzzle).read("1").get(0);
  }

  private static List<String> solve(Plain puzzle) {
    Game<?, ?> game = game(puzzle);
    return OutputLines.of(game, 1, Solver.solve(game, Limits.defaults()));
  }

  /** The nodes are the cells of one row, so that an answer can be a table. */
  private static class Plain implements Puzzle<Grid, Visit> {
    final int[][] costs;
    final Answer answer;
    final int lastTick;

    Plain(int[][] costs, Answer answer, int lastTick) {
      this.costs = costs;
      this.answer = answer;
      this.lastTick = lastTick;
    }

    @Override
    public Format<Grid> input() {
      return Format.of(in -> Grid.blank(in.number("ROWS", 1, 1), NODES));
    }

    @Override
    public List<Visit> starts(Grid grid) {
      return List.of(new Visit(0, 0));
    }

    @Override
    public void moves(Grid grid, Visit at, MoveList<Visit> moves) {
      for (int to = 0; to < NODES; to++) {
        if (costs[at.node][to] != FAR) {
          moves.add(
              Integer.toString(to),
              new Visit(to, Math.min(at.clock + 1, lastTick)),
              costs[at.node][to]);
        }
      }
    }

    @Override
    public boolean isGoal(Grid grid, Visit at) {
      return at.node == GOAL;
    }

    @Override
    public Answer answer(Grid grid) {
      return answer;
    }

    @Override
    public List<Cell> cells(Grid grid, Visit at) {
      return List.of(new Cell(0, at.node));
    }

    @Override
    public String show(Grid grid, Visit at) {
      return Integer.toString(at.node);
    }
  }

  private static final class WithBounds extends Plain implements Guided<Grid, Visit> {
    final int[] bounds;

    WithBounds(Plain plain, int[] bounds) {
      super(plain.costs, plain.answer, plain.lastTick);
      this.bounds = bounds;
    }

    @Override
    public int lowerBound(Grid grid, Visit at) {
      return bounds[at.node];
    }
  }

  private static final class WithForms extends Plain implements Symmetric<Grid, Visit> {
    final int[] forms;

    WithForms(Plain plain, int[] forms) {
      super(plain.costs, plain.answer, plain.lastTick);
      this.forms = forms;
    }

    @Override
    public Visit canonical(Grid grid, Visit at) {
      return new Visit(forms[at.node], at.clock);
    }
  }

  private static class TwoEnded extends Plain implements Bidirectional<Grid, Visit> {
    final int[][] backward;

    TwoEnded(Plain plain, int[][] backward) {
      super(plain.costs, plain.answer, plain.lastTick);
      this.backward = backward;
    }

    @Override
    public List<Visit> goals(Grid grid) {
      return List.of(new Visit(GOAL, 0));
    }

    @Override
    public void movesInto(Grid grid, Visit at, MoveList<Visit> moves) {
      IntStream.range(0, NODES)
          .filter(from -> backward[from][at.node] != FAR)
          .forEach(from -> moves.add("back", new Visit(from, 0)));
    }
  }

  private static final class Keyed extends Plain {
    final int[] keys;

    Keyed(Plain plain, int[] keys) {
      super(plain.costs, plain.answer, plain.lastTick);
      this.keys = keys;
    }

    @Override
    public Object visitedKey(Grid grid, Visit at) {
      return keys[at.node];
    }
  }
}
