package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Levels for the tests, as the naive search takes them and as the solver does. */
final class Levels {

  static final int COUNT = Integer.getInteger("levels", 300);

  /** Every test has the same ones, since the naive search is most of their time. */
  static final List<NaiveSokoban> SMALL = rooms(COUNT, 0);

  /** Beyond the naive search, but with boxes enough to get in each other's way. */
  static final List<NaiveSokoban> LARGER = rooms(COUNT, 2);

  private static final Map<List<Object>, Optional<String>> BEST = new HashMap<>();

  private Levels() {}

  private static List<NaiveSokoban> rooms(int count, int extra) {
    Random random = new Random(1);
    return Stream.generate(() -> room(random, extra)).limit(count).toList();
  }

  /** A room, often symmetric, whose boxes are pulled off their goals and now and then misplaced. */
  private static NaiveSokoban room(Random random, int extra) {
    int height = 3 + extra + random.nextInt(3);
    int width = 4 + extra / 2 + random.nextInt(3);
    boolean mirrored = random.nextInt(3) == 0;
    char[][] cells = new char[height][width];
    for (char[] row : cells) {
      for (int column = 0; column < width; column++) {
        int dice = random.nextInt(100);
        row[column] =
            mirrored && column > width / 2 - 1 + width % 2
                ? row[width - 1 - column]
                : dice < 18 + 2 * extra ? '#' : dice < 32 + 2 * extra ? '.' : ' ';
      }
    }
    List<String> rows = Arrays.stream(cells).map(String::new).toList();
    List<Cell> goals = new ArrayList<>(Cell.all(rows, "."));
    List<Cell> free = Cell.all(rows, " ");
    boolean isTooOpen = goals.size() * free.size() > 60 + 40 * extra;
    if (goals.size() <= extra
        || goals.size() > 4 + extra
        || isTooOpen
        || free.size() < 2
        || !isConnected(rows)) {
      return room(random, extra);
    }
    Collections.shuffle(goals, random);
    Set<Cell> boxes =
        new HashSet<>(
            goals.subList(goals.size() > 1 && random.nextInt(4) == 0 ? 1 : 0, goals.size()));
    Cell player = free.get(random.nextInt(free.size()));
    for (int i = 0; i < 150 + 300 * extra; i++) {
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
    return new NaiveSokoban(rows, player, boxes, Set.copyOf(goals));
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

  static NaiveSokoban drawn(String rows) {
    return NaiveSokoban.of(rows.lines().toList());
  }

  static Optional<String> best(NaiveSokoban level, Measure measure) {
    Comparator<String> order =
        measure == Measure.MOVES ? NaiveSokoban.FEWEST_MOVES : NaiveSokoban.FEWEST_PUSHES;
    return BEST.computeIfAbsent(List.of(level, order), key -> level.best(order));
  }

  /** By the table of endgames, which learns nothing and is itself held to the naive search. */
  static BestRoute byTable(DirectedLevel level, Measure measure) {
    WorkMeter meter = new WorkMeter(Limits.defaults());
    BestRoute best = new BestRoute(level, measure, new Incumbent());
    LowerBound bound = new LowerBound(level, meter);
    if (!level.floor.areGoals(level.boxes) && TableProof.fits(bound, measure)) {
      ExhaustiveTask table = new TableProof(bound, measure, best, meter);
      while (table.advance(1000)) {}
    }
    return best;
  }

  static long cost(String route, Measure measure) {
    return measure.cost(NaiveSokoban.pushes(route), route.length());
  }

  static Incumbent holding(String route, Measure measure) {
    Incumbent incumbent = new Incumbent();
    long pushes = NaiveSokoban.pushes(route);
    if (measure == Measure.MOVES) {
      incumbent.offer(route, route.length(), pushes);
    } else {
      incumbent.offer(route, pushes, route.length());
    }
    return incumbent;
  }

  static LevelSolver solver(NaiveSokoban naive, Measure measure, Limits limits) {
    DirectedLevel level = of(naive);
    return new LevelSolver(level.floor, level.boxes, level.player, measure, limits);
  }

  static DirectedLevel of(NaiveSokoban level) {
    List<Cell> squares = Cell.all(level.rows(), " .$*@+");
    Floor floor =
        new Floor(
            squares.stream().mapToInt(Cell::row).toArray(),
            squares.stream().mapToInt(Cell::column).toArray(),
            numbers(squares, level.goals()));
    return new DirectedLevel(
        floor, numbers(squares, level.boxes()), squares.indexOf(level.player()));
  }

  /** The level forwards, and backwards too if it can be played so. */
  static List<DirectedLevel> bothWays(DirectedLevel level) {
    return level.hasSpareGoals() ? List.of(level) : List.of(level, level.backward());
  }

  /** Makes a random legal push. False if there is none. */
  static boolean pushAtRandom(DirectedLevel level, MutablePosition position, Random random) {
    List<Integer> legal = new ArrayList<>();
    for (int box : position.boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        if (level.isLegal(DirectedLevel.push(box, direction), position)) {
          legal.add(DirectedLevel.push(box, direction));
        }
      }
    }
    if (!legal.isEmpty()) {
      level.play(legal.get(random.nextInt(legal.size())), position);
    }
    return !legal.isEmpty();
  }

  private static int[] numbers(List<Cell> squares, Set<Cell> cells) {
    return cells.stream().mapToInt(squares::indexOf).sorted().toArray();
  }
}
