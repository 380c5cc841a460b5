package breadth.puzzles.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.naive.Cell;
import breadth.puzzles.naive.NaivePushing;
import breadth.search.Limit;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds every measure, under every bound, to a search that skips nothing. */
class SolverTest {
  private static final int LEVELS = Integer.getInteger("levels", 300);

  @ParameterizedTest
  @EnumSource
  void everyBoundGivesTheOptimum(Measure measure) {
    Random random = new Random(measure.label().length());
    int solvable = 0;
    for (int i = 0; i < LEVELS; i++) {
      NaivePushing level = level(random);
      Optional<String> best =
          level.best(
              measure == Measure.MOVES ? NaivePushing.FEWEST_MOVES : NaivePushing.FEWEST_PUSHES);
      solvable += best.isPresent() ? 1 : 0;
      for (Outcome<String> outcome : everyWay(level, measure)) {
        Optional<String> route = outcome.answer();
        assertThat(route.map(found -> score(found, measure)))
            .as("%s", level)
            .isEqualTo(best.map(found -> score(found, measure)));
        route.ifPresent(
            found -> assertThat(level.isSolvedBy(found)).as("%s by %s", level, found).isTrue());
      }
    }
    assertThat(solvable).isBetween(LEVELS / 3, LEVELS - LEVELS / 10);
  }

  @Test
  void stoppingAtAnyMomentGivesATrueBound() {
    Random random = new Random(1);
    int stops = 0;
    for (int i = 0; i < 150; i++) {
      NaivePushing level = level(random);
      Measure measure = List.of(Measure.values()).get(i % 3);
      Optional<String> best = solver(level, measure, Limits.defaults()).solve(new Incumbent()).answer();
      for (int patience = 1; patience < 3000 && best.isPresent(); patience *= 2) {
        AtomicInteger left = new AtomicInteger(patience);
        Outcome<String> outcome =
            solver(level, measure, Limits.defaults().cancelWhen(() -> left.decrementAndGet() < 0))
                .solve(new Incumbent());
        if (outcome instanceof Outcome.Stopped<String> stopped) {
          stops++;
          assertThat(stopped.limit()).isEqualTo(Limit.CANCELLED);
          assertThat(stopped.lowerBound())
              .isLessThanOrEqualTo(
                  measure == Measure.MOVES ? best.get().length() : NaivePushing.pushes(best.get()));
        } else {
          assertThat(outcome.answer()).isEqualTo(best);
        }
      }
    }
    assertThat(stops).isGreaterThan(100);
  }

  private static List<Outcome<String>> everyWay(NaivePushing level, Measure measure) {
    Solver solver = solver(level, measure, Limits.defaults());
    List<Outcome<String>> outcomes = new ArrayList<>(List.of(solver.solve(new Incumbent())));
    LoneBox lone = new LoneBox(floor(level), Limits.defaults());
    // The tables are only ever built for boxes that start on live squares.
    if (Arrays.stream(numbers(level, level.boxes())).allMatch(lone::isAlive)) {
      outcomes.add(solver.searchByPushesOrMovesLeft(lone));
      for (int few = 1; few <= level.boxes().size(); few++) {
        outcomes.add(solver.searchWithDeadlocks(lone, few, Long.MAX_VALUE));
      }
    }
    return outcomes;
  }

  private static String score(String route, Measure measure) {
    return NaivePushing.pushes(route) + (measure == Measure.PUSHES ? "" : "/" + route.length());
  }

  /** A room, often symmetric, whose boxes are pulled off their goals and now and then misplaced. */
  private static NaivePushing level(Random random) {
    int height = 3 + random.nextInt(3);
    int width = 4 + random.nextInt(3);
    boolean mirrored = random.nextInt(3) == 0;
    char[][] cells = new char[height][width];
    for (char[] row : cells) {
      for (int column = 0; column < width; column++) {
        int dice = random.nextInt(100);
        row[column] =
            mirrored && column > width / 2 - 1 + width % 2
                ? row[width - 1 - column]
                : dice < 18 ? '#' : dice < 32 ? '.' : ' ';
      }
    }
    List<String> rows = Arrays.stream(cells).map(String::new).toList();
    List<Cell> goals = new ArrayList<>(Cell.all(rows, "."));
    List<Cell> free = Cell.all(rows, " ");
    if (goals.isEmpty() || goals.size() > 4 || free.size() < 2 || !isConnected(rows)) {
      return level(random);
    }
    Collections.shuffle(goals, random);
    Set<Cell> boxes =
        new HashSet<>(
            goals.subList(goals.size() > 1 && random.nextInt(4) == 0 ? 1 : 0, goals.size()));
    Cell player = free.get(random.nextInt(free.size()));
    for (int i = 0; i < 150; i++) {
      Cell step = Cell.STEPS.get(random.nextInt(4));
      Cell to = player.plus(step);
      if (to.in(rows, '#') != '#' && !boxes.contains(to)) {
        if (boxes.remove(player.plus(new Cell(-step.row(), -step.column())))) {
          boxes.add(player);
        }
        player = to;
      }
    }
    Cell anywhere = free.get(random.nextInt(free.size()));
    if (random.nextBoolean() && !boxes.contains(anywhere) && !anywhere.equals(player)) {
      boxes.remove(Collections.min(boxes, Comparator.comparing(Cell::toString)));
      boxes.add(anywhere);
    }
    return new NaivePushing(rows, "udlr", player, boxes, Set.copyOf(goals));
  }

  private static boolean isConnected(List<String> rows) {
    List<Cell> reached = new ArrayList<>(List.of(Cell.first(rows, " .")));
    for (int i = 0; i < reached.size(); i++) {
      Cell.STEPS.stream()
          .map(reached.get(i)::plus)
          .filter(next -> next.in(rows, '#') != '#' && !reached.contains(next))
          .toList()
          .forEach(reached::add);
    }
    return reached.size() == Cell.all(rows, " .").size();
  }

  private static Solver solver(NaivePushing level, Measure measure, Limits limits) {
    return new Solver(
        floor(level),
        numbers(level, level.boxes()),
        numbers(level, Set.of(level.player()))[0],
        measure,
        limits);
  }

  private static Floor floor(NaivePushing level) {
    List<Cell> squares = Cell.all(level.rows(), " .");
    return new Floor(
        squares.stream().mapToInt(Cell::row).toArray(),
        squares.stream().mapToInt(Cell::column).toArray(),
        numbers(level, level.goals()));
  }

  private static int[] numbers(NaivePushing level, Set<Cell> cells) {
    return cells.stream().mapToInt(Cell.all(level.rows(), " .")::indexOf).sorted().toArray();
  }
}
