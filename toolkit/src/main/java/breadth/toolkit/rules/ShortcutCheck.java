package breadth.toolkit.rules;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Cell;
import breadth.puzzle.Guided;
import breadth.puzzle.Symmetric;
import breadth.search.Limits;
import breadth.search.Search;
import breadth.toolkit.rules.StateGraph.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Holds a puzzle's {@code visitedKey}, {@code lowerBound}, {@code canonical} and {@code movesInto}
 * to its moves. They let the search skip states, so a mistake in one would give a wrong answer
 * without a sign. Each is checked move by move, which shows a mistake on many more boards than the
 * answer would.
 */
public final class ShortcutCheck<B, S> {
  private final Game<B, S> game;
  private final StateGraph<S> graph;

  private ShortcutCheck(Game<B, S> game, StateGraph<S> graph) {
    this.game = game;
    this.graph = graph;
  }

  /** Checks on about so many of a board's states, if its puzzle has any shortcut. */
  public static <S> void run(Game<?, S> game, int states, Limits limits) {
    if (game.isGuided() || game.isTwoEnded() || game.isKeyed() || game.isSymmetric()) {
      BrokenContract.alone(() -> game.run(() -> run(StateGraph.of(game, states, limits))));
    }
  }

  public static <S> void run(StateGraph<S> graph) {
    new ShortcutCheck<>(graph.game(), graph).run();
  }

  /** Checks keys on two more graphs, which show what the graph of whole states cannot. */
  public static <S> void runOnOtherGraphs(Game<?, S> game, int states, Limits limits) {
    // An equals that leaves out a field is a key by another name.
    if (game.starts().stream().limit(1).anyMatch(OwnEquals::isIn)) {
      checkKey(StateGraph.of(game, OwnEquals::fields, states, limits));
    }
    // A clock fills a graph near the start, but two cells that share a key may be far apart.
    if (game.isKeyed()) {
      checkKey(
          StateGraph.of(
              game, state -> List.of(game.visitedKey(state), game.cells(state)), states, limits));
    }
  }

  private static <S> void checkKey(StateGraph<S> graph) {
    new ShortcutCheck<>(graph.game(), graph).checkVisitedKey();
  }

  private void run() {
    if (game.isGuided() && game.puzzle() instanceof Guided<B, S> guided) {
      checkLowerBound(guided);
    }
    if (game.isSymmetric() && game.puzzle() instanceof Symmetric<B, S> symmetric) {
      new SymmetryCheck<>(game, symmetric).run(graph);
    }
    if (game.isTwoEnded() && game.puzzle() instanceof Bidirectional<B, S> twoEnded) {
      checkMovesInto(twoEnded);
    }
    if (game.isKeyed()) {
      checkVisitedKey();
    }
  }

  private void checkLowerBound(Guided<B, S> guided) {
    int[] bounds = new int[graph.size()];
    for (int state = 0; state < bounds.length; state++) {
      bounds[state] = guided.lowerBound(game.board(), graph.state(state));
      if (bounds[state] < 0 || (graph.isGoal(state) && bounds[state] != 0)) {
        throw new BrokenContract(
            bound(state, bounds) + (graph.isGoal(state) ? ", which is a goal." : "."),
            "It must be 0 at a goal, and never negative.");
      }
    }
    checkEstimates(bounds);
  }

  /** A bound may be too high only where every route costs more than the answer allows. */
  private void checkEstimates(int[] bounds) {
    long[] before = graph.costsFromStarts();
    long[] after = graph.costsToGoals();
    for (int state = 0; state < bounds.length; state++) {
      if (bounds[state] > after[state]
          && after[state] <= game.answer().mostCost() - before[state]) {
        throw bounds[state] == Search.DEAD_END
            ? new BrokenContract(
                "lowerBound calls %s a dead end, but a goal can be reached."
                    .formatted(graph.describe(state)),
                "Give Search.DEAD_END, or Integer.MAX_VALUE, only where no route can win.")
            : new BrokenContract(
                "%s, but a route from there to a goal costs only %d."
                    .formatted(bound(state, bounds), after[state]),
                "It must never be more than the true cost. Make it allow for every kind of move,"
                    + " or implement Puzzle in place of Guided.");
      }
    }
  }

  private String bound(int state, int[] bounds) {
    return "lowerBound is " + bounds[state] + " at " + graph.describe(state);
  }

  private void checkMovesInto(Bidirectional<B, S> twoEnded) {
    Set<S> goals = new HashSet<>(twoEnded.goals(game.board()));
    List<List<Integer>> sources = new ArrayList<>();
    for (int state = 0; state < graph.size(); state++) {
      if (goals.contains(graph.state(state)) != graph.isGoal(state)) {
        throw new BrokenContract(
            "goals and isGoal disagree about " + graph.describe(state) + ".",
            "goals must list every state that wins, and then isGoal can be left out.");
      }
      sources.add(listedSources(twoEnded, state));
    }
    for (int state = 0; state < graph.expanded(); state++) {
      for (Edge edge : graph.edges(state)) {
        if (edge.target() != state && !sources.get(edge.target()).contains(state)) {
          throw new BrokenContract(
              "The move '%s' leads from %s to %s, but movesInto does not list it there."
                  .formatted(edge.name(), graph.describe(state), graph.describe(edge.target())),
              "movesInto must list every state that has a move to the given one. It can just call"
                  + " moves only if every move can be undone.");
        }
      }
    }
  }

  /** The states of the graph that {@code movesInto} lists, each of which must have such a move. */
  private List<Integer> listedSources(Bidirectional<B, S> twoEnded, int state) {
    List<Integer> sources = new ArrayList<>();
    twoEnded.movesInto(
        game.board(),
        graph.state(state),
        (name, source, cost, secondCost) -> sources.add(graph.find(source)));
    for (int source : sources) {
      boolean isKnown = source >= 0 && source < graph.expanded() && !graph.endsPlay(source);
      // Nothing is gained by a move back to a start, so moves may leave that out.
      if (isKnown && source != state && graph.depth(state) > 0 && !hasMove(source, state)) {
        throw new BrokenContract(
            "movesInto says that %s has a move to %s, but moves lists none."
                .formatted(graph.describe(source), graph.describe(state)),
            "movesInto must list only states that have a move to the given one. It can just call"
                + " moves only if every move can be undone.");
      }
    }
    return sources;
  }

  private boolean hasMove(int from, int to) {
    for (Edge edge : graph.edges(from)) {
      if (edge.target() == to) {
        return true;
      }
    }
    return false;
  }

  /** Searches the graph as the key would, and looks for anything that it gets to late or never. */
  private void checkVisitedKey() {
    Map<Object, Integer> keptByKey = new HashMap<>();
    int[] depths = new int[graph.size()];
    List<Integer> kept = new ArrayList<>();
    for (int start : graph.starts()) {
      if (keptByKey.putIfAbsent(key(start), start) == null) {
        kept.add(start);
      }
    }
    int next = 0;
    for (; next < kept.size() && kept.get(next) < graph.expanded(); next++) {
      for (Edge edge : graph.edges(kept.get(next))) {
        if (keptByKey.putIfAbsent(key(edge.target()), edge.target()) == null) {
          depths[edge.target()] = depths[kept.get(next)] + 1;
          kept.add(edge.target());
        }
      }
    }
    int wholeDepth = next == kept.size() ? Integer.MAX_VALUE : depths[kept.get(next)];
    Set<Object> asked = askedStates();
    Map<Object, Integer> soonest = new HashMap<>();
    for (int state : kept) {
      for (Object fact : facts(state, asked)) {
        soonest.putIfAbsent(fact, depths[state]);
      }
    }
    for (int state = 0; state < graph.size() && graph.depth(state) <= wholeDepth; state++) {
      for (Object fact : facts(state, asked)) {
        if (soonest.getOrDefault(fact, Integer.MAX_VALUE) > graph.depth(state)) {
          throw hiddenByKey(state, keptByKey);
        }
      }
    }
  }

  /** The states that the answer names one by one, so that no other can stand for them. */
  private Set<Object> askedStates() {
    Set<Object> asked = new HashSet<>(game.answer().listed().orElse(List.of()));
    boolean wantsFirst = game.answer().kind() == Answer.Kind.FIRST_ROUTE;
    for (int state = 0; wantsFirst && state < graph.size() && asked.isEmpty(); state++) {
      if (graph.isGoal(state)) {
        graph.pathTo(state).forEach(step -> asked.add(graph.state(step)));
      }
    }
    return asked;
  }

  /** What a search learns by getting to a state. Lists keep the kinds of fact apart. */
  private List<Object> facts(int state, Set<Object> asked) {
    List<Object> facts = new ArrayList<>(List.of(key(state)));
    if (graph.isGoal(state)) {
      facts.add(List.of("a goal"));
    }
    if (!asked.isEmpty() && asked.contains(graph.state(state))) {
      facts.add(List.of("the state", graph.state(state)));
    }
    if (game.answer().needsTable()) {
      List<Cell> cells = game.cells(graph.state(state));
      facts.add(List.of("the cell", cells.subList(0, Math.min(1, cells.size()))));
    }
    return facts;
  }

  private BrokenContract hiddenByKey(int hidden, Map<Object, Integer> keptByKey) {
    int dropped = hidden;
    int kept = hidden;
    for (int step : graph.pathTo(hidden)) {
      if (keptByKey.getOrDefault(key(step), step) != step) {
        dropped = step;
        kept = keptByKey.getOrDefault(key(step), step);
      }
    }
    String loss =
        dropped == hidden
            ? "the answer needs the second."
            : "the shortest way to " + graph.describe(hidden) + " goes through the second.";
    boolean areEqual = graph.state(kept).equals(graph.state(dropped));
    String both =
        areEqual
            ? OwnEquals.fields(graph.state(kept)) + " and " + OwnEquals.fields(graph.state(dropped))
            : graph.describe(kept) + " and " + graph.describe(dropped);
    return new BrokenContract(
        (areEqual ? "equals finds no difference between " : "visitedKey is the same for ")
            + both
            + ".",
        "So the search keeps only the first of them, but " + loss,
        areEqual
            ? "Compare every field in equals. A record does that if it has no equals of its own."
            : "Put what tells them apart into the key, or remove visitedKey.");
  }

  private Object key(int state) {
    return game.visitedKey(graph.state(state));
  }
}
