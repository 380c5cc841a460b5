package breadth.toolkit.rules;

import breadth.puzzle.MoveList;
import breadth.toolkit.play.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that the rules say of one state. */
public final class ListedMoves<S> implements MoveList<S> {
  private final List<Move<S>> moves = new ArrayList<>();
  private final List<Refusal> refusals = new ArrayList<>();

  record Refusal(String name, Supplier<String> reason) {}

  ListedMoves() {}

  /** Holds a move to the contract of {@link MoveList}. */
  public static void check(String name, @Nullable Object next, int cost, int secondCost) {
    if (next == null) {
      throw new IllegalArgumentException("the move '" + name + "' leads to null");
    }
    if (cost < 0 || secondCost < 0) {
      throw new IllegalArgumentException("the move '" + name + "' has a negative cost");
    }
  }

  static <S> Move<S> move(String name, S next, int cost, int secondCost) {
    check(name, next, cost, secondCost);
    if (name.isBlank()) {
      throw new IllegalArgumentException("a move needs a name");
    }
    return new Move<>(name, next, cost, secondCost);
  }

  @Override
  public void add(String name, S next, int cost, int secondCost) {
    moves.add(move(name, next, cost, secondCost));
  }

  @Override
  public void refuse(String name, Supplier<String> reason) {
    refusals.add(new Refusal(name, reason));
  }

  public List<Move<S>> moves() {
    return moves;
  }

  List<Refusal> refusals() {
    return refusals;
  }
}
