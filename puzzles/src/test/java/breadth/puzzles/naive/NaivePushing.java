package breadth.puzzles.naive;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** Pushing Boxes by Dijkstra's search over single steps, with nothing skipped. */
public final class NaivePushing {
  /** The fewest pushes, the fewest moves, the pushes in the order N S W E, and then the walks. */
  private static final Comparator<String> ORDER =
      Comparator.comparingInt((String route) -> pushes(route).length())
          .thenComparingInt(String::length)
          .thenComparing(route -> ranked(pushes(route)))
          .thenComparing(NaivePushing::ranked);

  private record Arrival(Cell player, Cell box, String route) {}

  private NaivePushing() {}

  public static Optional<String> best(List<String> rows) {
    PriorityQueue<Arrival> queue = new PriorityQueue<>(Comparator.comparing(Arrival::route, ORDER));
    Set<List<Cell>> settled = new HashSet<>();
    queue.add(new Arrival(Cell.first(rows, "S"), Cell.first(rows, "B"), ""));
    while (!queue.isEmpty()) {
      Arrival from = queue.remove();
      if (from.box.in(rows, '#') == 'T') {
        return Optional.of(from.route);
      }
      if (settled.add(List.of(from.player, from.box))) {
        for (int direction = 0; direction < 4; direction++) {
          Cell step = Cell.STEPS.get(direction);
          Cell player = from.player.plus(step);
          boolean isPush = player.equals(from.box);
          Cell box = isPush ? player.plus(step) : from.box;
          if (player.in(rows, '#') != '#'
              && box.in(rows, '#') != '#'
              && !settled.contains(List.of(player, box))) {
            queue.add(
                new Arrival(
                    player, box, from.route + (isPush ? "NSWE" : "nswe").charAt(direction)));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static String pushes(String route) {
    StringBuilder pushes = new StringBuilder();
    route.chars().filter(Character::isUpperCase).forEach(pushes::appendCodePoint);
    return pushes.toString();
  }

  private static String ranked(String route) {
    StringBuilder ranks = new StringBuilder();
    route.chars().forEach(letter -> ranks.append("nsweNSWE".indexOf(letter)));
    return ranks.toString();
  }
}
