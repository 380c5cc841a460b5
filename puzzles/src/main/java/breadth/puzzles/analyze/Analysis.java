package breadth.puzzles.analyze;

import breadth.puzzles.json.Fields;
import breadth.search.BestRoutes;
import breadth.search.Distances;
import breadth.search.Route;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The facts about one level, filled in as they are proved, so that a limit loses only the rest. In
 * the spaces that it is given, a won state has no moves.
 */
public final class Analysis {
  public static final String STATUS = "status";
  public static final String SOLUTIONS = "optimalSolutions";
  public static final String STATES = "reachableStates";
  public static final String LOST_STATES = "lostStates";
  public static final String LOST_SHARE = "lostShare";
  public static final String DEPTHS = "statesByDepth";
  public static final String SWITCHES = "essentialSwitches";

  private final Fields facts = new Fields();

  public Fields facts() {
    return facts;
  }

  /** Finds the optimum and how many routes reach it. False if the level cannot be won. */
  public <S> boolean solve(Search<S> search, Predicate<S> isWon, Function<Route<S>, Fields> costs) {
    Optional<BestRoutes<S>> best = search.bestRoutesToAny(isWon).answer();
    facts.with(STATUS, best.isPresent() ? "solved" : "impossible");
    best.ifPresent(routes -> facts.withAll(costs.apply(routes.first())));
    facts.with(SOLUTIONS, best.isPresent() ? best.get().count() : 0);
    return best.isPresent();
  }

  /** Visits every state of a search whose moves all cost 1. */
  public <S> void explore(Search<S> search, Predicate<S> isWon) {
    List<Long> depths = new ArrayList<>();
    Distances<S> all = search.onLayer(layer -> depths.add(layer.size())).distances().orElseThrow();
    facts.with(STATES, all.size());
    long lost = all.size() - all.countReaching(isWon);
    facts.with(LOST_STATES, lost).with(LOST_SHARE, (double) lost / all.size()).with(DEPTHS, depths);
  }
}
