package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.MoveBuffer;
import breadth.search.engine.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * One of a state's moves, and where it leads.
 *
 * @param <S> the type of a state
 * @param move its name or, if it has none, its number as an {@link Integer}
 * @param state where it leads
 * @param cost its cost
 * @param secondCost its second cost
 * @see Search#successors
 */
public record Successor<S>(Object move, S state, int cost, int secondCost) {
  static <S> List<Successor<S>> listOf(S state, Settings<S> settings) {
    Coding<S> coding = settings.coding.blank(1);
    MoveBuffer moves = MoveBuffer.withDetails();
    moves.list(coding.space(), coding.code(state));
    List<Successor<S>> successors = new ArrayList<>(moves.size);
    for (int i = 0; i < moves.size; i++) {
      settings.costs.check(moves.cost(i), moves.secondCost(i));
      if (coding.isOpen(moves.states[i])) {
        Object move = Objects.requireNonNullElse(moves.details.name(i), moves.details.number(i));
        S next = coding.state(moves.states[i]);
        successors.add(new Successor<>(move, next, moves.cost(i), moves.secondCost(i)));
      }
    }
    return Collections.unmodifiableList(successors);
  }
}
