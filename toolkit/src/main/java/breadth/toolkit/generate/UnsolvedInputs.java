package breadth.toolkit.generate;

import breadth.puzzle.Trap;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Small inputs that are made without a search, for rules that cannot be trusted yet. They keep the
 * format's promises, but need not have a solution.
 */
public final class UnsolvedInputs {
  private static final int SHORT_SIDE = 4;

  private final Problem problem;
  private final Random random = new Random(1);
  private final FormatShape shape;
  private final List<Function<InputSize, String>> makers = new ArrayList<>();

  public UnsolvedInputs(Problem problem) {
    this.problem = problem;
    shape = FormatShape.of(problem, List.of());
    Map<String, Trap> traps = new TreeMap<>(problem.guard(problem.puzzle()::traps));
    traps.values().forEach(trap -> makers.add(size -> trap.make(size.canvas(random))));
    if (!traps.containsKey(Inputs.RANDOM)) {
      for (Terrain terrain :
          List.of(Terrain.RANDOM, Terrain.MAZE, Terrain.RANDOM, Terrain.WALLED)) {
        makers.add(size -> draft(terrain, size));
      }
    }
  }

  /** The boards of one input with sides of about this length, or none if this try failed. */
  public List<Game<?, ?>> small(int side) {
    return attempt(shape.sides().stream().map(range -> side(range, side)).toList(), side);
  }

  /** An input that has few cells or items, but one side and numbers of up to this size. */
  public List<Game<?, ?>> stretched(int size) {
    List<Integer> sides = new ArrayList<>();
    int longSide = random.nextInt(shape.sides().size() + 1);
    for (Part.Numeral range : shape.sides()) {
      sides.add(side(range, sides.size() == longSide ? size : SHORT_SIDE));
    }
    return attempt(sides, size);
  }

  private List<Game<?, ?>> attempt(List<Integer> sides, int scale) {
    Function<InputSize, String> maker = makers.get(random.nextInt(makers.size()));
    String text = problem.guard(() -> maker.apply(new InputSize(sides, scale)));
    List<Game<?, ?>> games = text.isBlank() ? List.of() : problem.read(text);
    return games.stream().filter(game -> Constraints.brokenPromise(game).isEmpty()).toList();
  }

  /** The larger of two throws, since the smallest boards have little variety. */
  private int side(Part.Numeral range, int wanted) {
    int span = Math.min(range.most() - range.least(), Math.max(2, wanted - range.least())) + 1;
    return range.least() + Math.max(random.nextInt(span), random.nextInt(span));
  }

  private String draft(Terrain terrain, InputSize size) {
    return new RandomInput(size, terrain, random, RandomInput.NO_PROBE)
        .draft(problem.puzzle().input())
        .map(ParsedInput::text)
        .orElse("");
  }
}
