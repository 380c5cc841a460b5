package breadth.toolkit.mistake;

import breadth.puzzle.kernel.Records;
import breadth.toolkit.play.Move;
import breadth.toolkit.rules.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A board's states and moves. Each is asked of the rules once, however many searches meet it. */
final class LazyGraph<S> {
  /** A state. Two nodes are equal only if they are the same object. */
  static final class Node<S> {
    final S state;
    final boolean isGoal;
    private @Nullable List<Edge<S>> edges;

    private Node(S state, boolean isGoal) {
      this.state = state;
      this.isGoal = isGoal;
    }
  }

  record Edge<S>(Move<S> move, Node<S> target) {}

  final Game<?, S> game;
  final Work work;

  /**
   * The names of the moves met so far, except those that only give the number of the next state.
   */
  final Set<String> names = new LinkedHashSet<>();

  /** Whether some move met so far does not cost 1. */
  boolean hasCosts;

  private final long workPerState;
  private final Map<S, Node<S>> nodes = new HashMap<>();

  LazyGraph(Game<?, S> game, Work work, long workPerState) {
    this.game = game;
    this.work = work;
    this.workPerState = workPerState;
  }

  Node<S> node(S state) {
    return nodes.computeIfAbsent(state, absent -> new Node<>(state, game.isGoal(state)));
  }

  List<Edge<S>> edges(Node<S> node) {
    if (node.edges == null) {
      work.add(workPerState);
      node.edges = new ArrayList<>();
      for (Move<S> move : game.choices(node.state).moves()) {
        node.edges.add(new Edge<>(move, node(move.next())));
        hasCosts |= move.cost() != 1;
        if (!names.contains(move.name()) && !namesItsTarget(move)) {
          names.add(move.name());
        }
      }
    }
    return node.edges;
  }

  /** A move such as "drive:17" comes from the input, so no program can forget just that one. */
  private static boolean namesItsTarget(Move<?> move) {
    Object next = move.next();
    for (Object part : next instanceof Record ? Records.values(next) : List.of(next)) {
      // The name may count from 1 where the state counts from 0.
      if (part instanceof Integer number
          ? move.name().endsWith("" + number) || move.name().endsWith("" + (number + 1))
          : part instanceof String word && move.name().endsWith(word)) {
        return true;
      }
    }
    return false;
  }
}
