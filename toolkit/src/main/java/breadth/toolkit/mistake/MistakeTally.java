package breadth.toolkit.mistake;

import breadth.toolkit.rules.Game;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts how often each mistake has been tried on some boards, and how often they caught it. */
public final class MistakeTally {
  private final WrongSolvers solvers;
  private final int enough;
  private final Map<Mistake, Integer> tries = new LinkedHashMap<>();
  private final Map<Mistake, Integer> catches = new HashMap<>();

  /** A mistake is not tried again once it has been caught {@code enough} times. */
  public MistakeTally(WrongSolvers solvers, int enough) {
    this.solvers = solvers;
    this.enough = enough;
  }

  /**
   * Tries up to so many mistakes on a board, the least tried first, and gives those that it
   * catches.
   */
  public List<Mistake> test(Game<?, ?> game, int most) {
    WrongSolvers.OnBoard<?> board = solvers.on(game);
    List<Mistake> possible = board.mistakes();
    possible.forEach(mistake -> tries.putIfAbsent(mistake, 0));
    List<Mistake> chosen =
        possible.stream()
            .filter(mistake -> catches(mistake) < enough && board.mayCatch(mistake))
            .sorted(Comparator.comparing(mistake -> tries.getOrDefault(mistake, 0)))
            .limit(most)
            .toList();
    chosen.forEach(mistake -> tries.merge(mistake, 1, Integer::sum));
    List<Mistake> caught = chosen.stream().filter(board::catches).toList();
    caught.forEach(this::addCatch);
    return caught;
  }

  public void addCatch(Mistake mistake) {
    tries.putIfAbsent(mistake, 1);
    catches.merge(mistake, 1, Integer::sum);
  }

  public int catches(Mistake mistake) {
    return catches.getOrDefault(mistake, 0);
  }

  public int caught() {
    return catches.size();
  }

  /** Those that a program could make on some board, and that never went wrong. */
  public List<Mistake> missed() {
    return tries.keySet().stream()
        .filter(mistake -> catches(mistake) == 0 && solvers.runs(mistake))
        .sorted(Comparator.comparing(Mistake::kind))
        .toList();
  }
}
