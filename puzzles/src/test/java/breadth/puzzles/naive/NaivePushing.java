package breadth.puzzles.naive;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** Pushing Boxes and Sokoban by Dijkstra's search over single steps, with nothing skipped. */
public record NaivePushing(
    List<String> rows, String letters, Cell player, Set<Cell> boxes, Set<Cell> goals) {
  public static final Comparator<String> FEWEST_PUSHES =
      Comparator.comparingLong(NaivePushing::pushes).thenComparingInt(String::length);
  public static final Comparator<String> FEWEST_MOVES =
      Comparator.comparingInt(String::length).thenComparingLong(NaivePushing::pushes);

  /** Then the push letters alone in the order N S W E, and then the walks in the order n s w e. */
  public static final Comparator<String> DEFINED =
      FEWEST_PUSHES
          .thenComparing(route -> ranked(route.replaceAll("[a-z]", "")))
          .thenComparing(NaivePushing::ranked);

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

  public static NaivePushing maze(List<String> rows) {
    return new NaivePushing(
        rows,
        "nswe",
        Cell.first(rows, "S"),
        Set.of(Cell.first(rows, "B")),
        Set.of(Cell.first(rows, "T")));
  }

  public static NaivePushing sokoban(List<String> rows) {
    return new NaivePushing(
        rows,
        "udlr",
        Cell.first(rows, "@+"),
        Set.copyOf(Cell.all(rows, "$*")),
        Set.copyOf(Cell.all(rows, ".*+")));
  }

  public static long pushes(String route) {
    long pushes = 0;
    for (int i = 0; i < route.length(); i++) {
      pushes += route.charAt(i) < 'a' ? 1 : 0;
    }
    return pushes;
  }

  public Optional<String> best(Comparator<String> order) {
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
  public boolean isSolvedBy(String route) {
    Optional<Arrival> at = Optional.of(new Arrival(new State(player, boxes), ""));
    for (int i = 0; i < route.length(); i++) {
      char letter = route.charAt(i);
      at = at.flatMap(arrival -> step(arrival, letters.indexOf(Character.toLowerCase(letter))));
    }
    return at.filter(end -> end.route.equals(route) && goals.containsAll(end.state.boxes))
        .isPresent();
  }

  private Optional<Arrival> step(Arrival from, int direction) {
    Cell to = from.state.player.plus(Cell.STEPS.get(direction));
    Cell beyond = to.plus(Cell.STEPS.get(direction));
    char letter = letters.charAt(direction);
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

  private static String ranked(String route) {
    StringBuilder ranks = new StringBuilder();
    route.chars().forEach(letter -> ranks.append("nsweNSWE".indexOf(letter)));
    return ranks.toString();
  }
}
