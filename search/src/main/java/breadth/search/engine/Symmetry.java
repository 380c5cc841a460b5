package breadth.search.engine;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The user's classes of states: each one's canonical form and, if they are known, its members. */
public record Symmetry<S>(
    UnaryOperator<S> canonical, @Nullable Function<? super S, ? extends Collection<S>> members) {
  private static final int STATES_TO_CHECK = 10_000;
  private static final int THEN_ONE_IN = 257;

  /** A value that is equal for equal states, even if those are arrays. */
  public static Object valueOf(Object state) {
    return state instanceof long[] key ? Arrays.stream(key).boxed().toList() : state;
  }

  /** A value that is equal for the states of one class. */
  public Object classOf(S state) {
    return valueOf(Coding.requireState(canonical.apply(copy(state))));
  }

  /** A state's class, in which a member may be repeated. */
  public Collection<S> membersOf(S state, String question) {
    if (members == null) {
      throw new IllegalStateException(
          question + " needs the members of each class: call symmetric(canonical, members)");
    }
    return members.apply(copy(state));
  }

  /** The user's code may change a key. */
  @SuppressWarnings("unchecked")
  private S copy(S state) {
    return state instanceof long[] key ? (S) key.clone() : state;
  }

  /** The visited key for one run, which checks the first states that it sees, and then a sample. */
  Function<S, Object> checkedKey(Coding<S> coding) {
    return new Function<>() {
      private long calls;

      @Override
      public Object apply(S state) {
        if (calls++ < STATES_TO_CHECK || calls % THEN_ONE_IN == 0) {
          check(state, coding.blank(1));
        }
        return classOf(state);
      }
    };
  }

  private void check(S state, Coding<S> coding) {
    if (!coding.allows(state)) {
      return;
    }
    S form = canonical.apply(copy(state));
    Object own = valueOf(form);
    if (!classOf(form).equals(own)) {
      throw refusal(state, form, "that has another canonical form");
    }
    if (!coding.allows(form) || !movesOf(state, coding).equals(movesOf(form, coding))) {
      throw refusal(state, form, "their moves do not lead to the same classes at the same costs");
    }
    if (members != null) {
      Set<Object> listed = new HashSet<>();
      for (S member : membersOf(state, "")) {
        listed.add(valueOf(member));
        if (!classOf(member).equals(own)) {
          throw refusal(state, form, "its member " + Coding.describe(member) + " has another");
        }
      }
      if (!listed.contains(own) || !listed.contains(valueOf(state))) {
        throw refusal(state, form, "its members do not include both");
      }
    }
  }

  private Set<Object> movesOf(S state, Coding<S> coding) {
    MoveBuffer moves = MoveBuffer.withDetails();
    moves.list(coding.space(), coding.code(state));
    Set<Object> found = new HashSet<>();
    for (int i = 0; i < moves.size; i++) {
      if (coding.isOpen(moves.states[i])) {
        Object next = classOf(coding.state(moves.states[i]));
        found.add(List.of(next, moves.cost(i), moves.secondCost(i)));
      }
    }
    return found;
  }

  private IllegalArgumentException refusal(S state, S form, String fault) {
    return new IllegalArgumentException(
        "this is not a symmetry: %s has the canonical form %s, but %s"
            .formatted(Coding.describe(state), Coding.describe(form), fault));
  }
}
