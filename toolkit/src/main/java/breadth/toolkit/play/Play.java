package breadth.toolkit.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A start, and legal moves from it. */
public record Play<S>(S start, List<Move<S>> moves) {
  /** The state after so many moves. */
  public S after(int steps) {
    return steps == 0 ? start : moves.get(steps - 1).next();
  }

  public S last() {
    return after(moves.size());
  }

  /** The start, and the state after each move. */
  public List<S> states() {
    return IntStream.rangeClosed(0, moves.size()).mapToObj(this::after).toList();
  }

  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (Move<S> move : moves) {
      names.add(move.name());
    }
    return names;
  }

  public long cost() {
    long cost = 0;
    for (Move<S> move : moves) {
      cost += move.cost();
    }
    return cost;
  }

  public long secondCost() {
    long cost = 0;
    for (Move<S> move : moves) {
      cost += move.secondCost();
    }
    return cost;
  }

  /** Its first moves. */
  public Play<S> upTo(int steps) {
    return new Play<>(start, moves.subList(0, steps));
  }
}
