package breadth.sokoban.solver;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** Sokoban by Dijkstra's search over single steps, with nothing skipped. */
record NaiveSokoban(List<String> rows, Cell player, Set<Cell> boxes, Set<Cell> goals) {
  static final Comparator<String> FEWEST_PUSHES =
      Comparator.comparingLong(NaiveSokoban::pushes).thenComparingInt(String::length);
  static final Comparator<String> FEWEST_MOVES =
      Comparator.comparingInt(String::length).thenComparingLong(NaiveSokoban::pushes);

  private record State(Cell player, Set<Cell> boxes) {
    /** A set's own hash is a plain sum, which is the same for most ways to place the boxes. */
    @Override
    public int hashCode() {
      return boxes.stream()
              .mapToInt(box -> Integer.reverse(box.hashCode()) % 1_000_003 * box.hashCode())
              .sum()
          + player.hashCode();
    }
  }

  private record Arrival(State state, String route) {}

  static NaiveSokoban of(List<String> rows) {
    return new NaiveSokoban(
        rows,
        Cell.first(rows, "@+"),
        Set.copyOf(Cell.all(rows, "$*")),
        Set.copyOf(Cell.all(rows, ".*+")));
  }

  static long pushes(String route) {
    long pushes = 0;
    for (int i = 0; i < route.length(); i++) {
      pushes += route.charAt(i) < 'a' ? 1 : 0;
    }
    return pushes;
  }

  Optional<String> best(Comparator<String> order) {
    PriorityQueue<Arrival> queue = new PriorityQueue<>(Comparator.comparing(Arrival::route, order));
    Set<State> settled = new HashSet<>();
    queue.add(new Arrival(new State(player, boxes), ""));
    while (!queue.isEmpty()) {
      Arrival arrival = queue.remove();
      if (goals.containsAll(arrival.state.boxes)) {
        return Optional.of(arrival.route);
      }
      if (settled.add(arrival.state)) {
        for (int direction = 0; direction < 4; direction++) {
          step(arrival, direction)
              .filter(next -> !settled.contains(next.state))
              .ifPresent(queue::add);
        }
      }
    }
    return Optional.empty();
  }

  /** The route must be legal, and have exactly its pushes in capitals. */
  boolean isSolvedBy(String route) {
    Optional<Arrival> at = Optional.of(new Arrival(new State(player, boxes), ""));
    for (int i = 0; i < route.length(); i++) {
      char letter = route.charAt(i);
      at = at.flatMap(arrival -> step(arrival, "udlr".indexOf(Character.toLowerCase(letter))));
    }
    return at.filter(end -> end.route.equals(route) && goals.containsAll(end.state.boxes))
        .isPresent();
  }

  private Optional<Arrival> step(Arrival from, int direction) {
    Cell to = from.state.player.plus(Cell.STEPS.get(direction));
    Cell beyond = to.plus(Cell.STEPS.get(direction));
    char letter = "udlr".charAt(direction);
    if (to.in(rows, '#') == '#') {
      return Optional.empty();
    }
    if (!from.state.boxes.contains(to)) {
      return Optional.of(new Arrival(new State(to, from.state.boxes), from.route + letter));
    }
    Set<Cell> moved = new HashSet<>(from.state.boxes);
    moved.remove(to);
    return beyond.in(rows, '#') == '#' || !moved.add(beyond)
        ? Optional.empty()
        : Optional.of(
            new Arrival(new State(to, moved), from.route + Character.toUpperCase(letter)));
  }
}
