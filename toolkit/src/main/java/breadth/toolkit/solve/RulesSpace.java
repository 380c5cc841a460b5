package breadth.toolkit.solve;

import breadth.puzzle.MoveList;
import breadth.search.Costs;
import breadth.search.Moves;
import breadth.search.Space;
import breadth.toolkit.rules.BrokenContract;
import breadth.toolkit.rules.ListedMoves;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's moves as the library takes them, for one search. A puzzle does not say what its moves
 * cost, so the search assumes some costs. Once a move costs something else, the space lists no more
 * moves, so that the search soon ends and can begin again. Each move's number is its place in the
 * puzzle's list.
 */
final class RulesSpace<S> implements Space<S> {
  private final BiConsumer<S, MoveList<S>> rules;
  final Costs assumed;

  /** The puzzle's method that needs every move to cost 1, or nothing. */
  private final String needsUnits;

  private volatile boolean allCostOne = true;
  private volatile boolean anySecondCost;

  /** The state with a move that the search cannot take. */
  private volatile @Nullable S endedAt;

  private @Nullable Predicate<S> isWanted;
  private volatile boolean sawWanted = true;

  RulesSpace(BiConsumer<S, MoveList<S>> rules, Costs assumed, String needsUnits) {
    this.rules = rules;
    this.assumed = assumed;
    this.needsUnits = needsUnits;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void moves(S state, Moves<S> moves) {
    // The library may ask for one state's moves twice in a row, and expects the same ones.
    S last = endedAt;
    if (last == null || last == state) {
      rules.accept(state, new Listing(state, moves));
    }
  }

  /** Whether a move has cost what the search did not assume. Its results are then wrong. */
  boolean hasEnded() {
    return endedAt != null;
  }

  /**
   * Tests the state of each move that costs 1 as it is listed. That is done on every thread, and
   * before the state is packed, so it takes less time than a look through each finished layer.
   */
  void lookFor(Predicate<S> test) {
    isWanted = test;
  }

  /** Whether a state has passed that test since the last call. The first call says yes. */
  boolean takeSighting() {
    boolean saw = sawWanted;
    sawWanted = false;
    return saw;
  }

  boolean allCostOne() {
    return allCostOne;
  }

  boolean anySecondCost() {
    return anySecondCost;
  }

  /** Takes note of a move that does not cost just 1. False if the search cannot take it. */
  private boolean allows(String name, int cost, int secondCost) {
    if (!needsUnits.isEmpty()) {
      throw new BrokenContract(
          "The move '%s' does not cost 1, as every move must in a puzzle with %s."
              .formatted(name, needsUnits),
          "Remove " + needsUnits + ", or make every move cost 1.");
    }
    // Threads share these fields, so each is written only when it changes.
    if (allCostOne || (secondCost > 0 && !anySecondCost)) {
      allCostOne = false;
      anySecondCost = anySecondCost || secondCost > 0;
    }
    return assumed == Costs.ANY || (assumed == Costs.ZERO_OR_ONE && cost <= 1 && secondCost == 0);
  }

  private final class Listing implements MoveList<S> {
    private final S state;
    private final Moves<S> moves;
    private int count;

    Listing(S state, Moves<S> moves) {
      this.state = state;
      this.moves = moves;
    }

    @Override
    public void add(String name, S next, int cost, int secondCost) {
      if (cost == 1 && secondCost == 0 && next != null) {
        moves.add(next);
        if (isWanted != null && isWanted.test(next)) {
          sawWanted = true;
        }
      } else {
        addWithCosts(name, next, cost, secondCost);
      }
      count++;
    }

    private void addWithCosts(String name, S next, int cost, int secondCost) {
      ListedMoves.check(name, next, cost, secondCost);
      if (!allows(name, cost, secondCost)) {
        endedAt = state;
      } else if (secondCost == 0) {
        moves.add(count, next, cost);
      } else {
        moves.add(count, next, cost, secondCost);
      }
    }
  }
}
