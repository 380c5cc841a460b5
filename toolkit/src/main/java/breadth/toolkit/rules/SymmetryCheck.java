package breadth.toolkit.rules;

import breadth.puzzle.Symmetric;
import breadth.toolkit.play.Move;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Holds a puzzle's {@code canonical} to its goals and its moves. */
public record SymmetryCheck<B, S>(Game<B, S> game, Symmetric<B, S> puzzle) {
  /** A state's canonical form, which must win if the state does, and only then. */
  public S canonical(S state) {
    S form = puzzle.canonical(game.board(), state);
    if (game.isGoal(form) != game.isGoal(state)) {
      throw refusal(state, form, "only one of them is a goal");
    }
    return form;
  }

  void run(StateGraph<S> graph) {
    for (int number = 0; number < graph.expanded(); number++) {
      S state = graph.state(number);
      S form = canonical(state);
      if (!graph.endsPlay(number) && !classesAfter(state).equals(classesAfter(form))) {
        throw refusal(state, form, "their moves do not lead to the same classes at the same costs");
      }
    }
  }

  private Set<Object> classesAfter(S state) {
    Set<Object> classes = new HashSet<>();
    for (Move<S> move : game.choices(state).moves()) {
      classes.add(List.of(canonical(move.next()), move.cost(), move.secondCost()));
    }
    return classes;
  }

  private BrokenContract refusal(S state, S form, String fault) {
    return new BrokenContract(
        "canonical turns %s into %s, but %s."
            .formatted(game.describe(state), game.describe(form), fault),
        "It must give one form to all the states that play exactly alike on this board, and only"
            + " to those. Correct it, or implement Puzzle in place of Symmetric.");
  }
}
