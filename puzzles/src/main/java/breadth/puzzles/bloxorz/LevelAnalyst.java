package breadth.puzzles.bloxorz;

import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.analyze.Analyst;
import breadth.puzzles.json.Fields;
import breadth.search.Limits;
import breadth.search.Search;
import java.util.HashMap;
import java.util.Map;

/** Analyses a level, and tries it without each switch in turn. */
final class LevelAnalyst implements Analyst<Level> {
  @Override
  public void analyze(Level level, Limits limits, Analysis analysis) {
    GameRules rules = new GameRules(level);
    Search<Long> search = rules.search().limits(limits);
    boolean solvable =
        analysis.solve(search, rules::isWon, route -> new Fields().with("moves", route.cost()));
    analysis.explore(search, rules::isWon);
    if (solvable) {
      analysis
          .facts()
          .with(
              Analysis.SWITCHES,
              level.switches().keySet().stream()
                  .filter(symbol -> isEssential(symbol, level, limits))
                  .map(String::valueOf)
                  .toList());
    }
  }

  /** Whether the level would be impossible if this switch were plain floor. */
  private static boolean isEssential(char symbol, Level level, Limits limits) {
    Map<Character, Level.Switch> others = new HashMap<>(level.switches());
    others.remove(symbol);
    GameRules rules =
        new GameRules(
            new Level(level.grid(), level.title(), level.declarations(), level.bridges(), others));
    return rules.search().limits(limits).costToAny(rules::isWon).answer().isEmpty();
  }
}
