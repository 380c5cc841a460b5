package breadth.sokoban.solver;

import breadth.puzzle.override.Incumbent;
import java.util.stream.IntStream;

/** The best route so far. It stands between the searches' pushes and the incumbent's letters. */
final class BestRoute {
  /** The cost while there is no route. */
  static final long NONE = Long.MAX_VALUE;

  private static final String WALKS = "udlr";

  private final DirectedLevel level;
  private final Measure measure;
  private final Incumbent incumbent;
  private int[] pushes = {};
  private String route = "";
  private boolean isOwn;

  BestRoute(DirectedLevel level, Measure measure, Incumbent incumbent) {
    this.level = level;
    this.measure = measure;
    this.incumbent = incumbent;
    incumbent.best().ifPresent(saved -> keep(saved.route()));
  }

  boolean exists() {
    return pushes.length > 0;
  }

  /** Whether the solver found it, and was not given it. */
  boolean isOwn() {
    return isOwn;
  }

  long cost(Measure by) {
    return exists() ? by.cost(pushes.length, route.length()) : NONE;
  }

  /** A new array for each new route. */
  int[] pushes() {
    return pushes;
  }

  String route() {
    return route;
  }

  /** Takes the pushes that solve the level, or the pulls that solve it backwards. */
  void offer(DirectedLevel played, int[] found) {
    int last = found.length - 1;
    String spelled =
        spell(
            played.isBackward
                ? IntStream.rangeClosed(0, last).map(i -> played.reverse(found[last - i])).toArray()
                : found);
    int moves = spelled.length();
    // A route that was given yields only to one that the measure itself calls better.
    if (!isOwn && measure.cost(found.length, moves) >= cost(measure)) {
      return;
    }
    isOwn = true;
    if (measure == Measure.MOVES) {
      incumbent.offer(spelled, moves, found.length);
    } else {
      incumbent.offer(spelled, found.length, moves);
    }
    keep(incumbent.best().orElseThrow().route());
  }

  private void keep(String letters) {
    if (letters.equals(route)) {
      return;
    }
    IntStream.Builder read = IntStream.builder();
    int player = level.player;
    for (int i = 0; i < letters.length(); i++) {
      int direction = WALKS.indexOf(Character.toLowerCase(letters.charAt(i)));
      player = level.floor.next(player, direction);
      if (Character.isUpperCase(letters.charAt(i))) {
        read.add(DirectedLevel.push(player, direction));
      }
    }
    pushes = read.build().toArray();
    route = letters;
  }

  /** Walks to each push by a shortest way. */
  private String spell(int[] found) {
    Floor floor = level.floor;
    MutablePosition position = new MutablePosition(floor, level.boxes, level.player);
    PlayerReach reach = new PlayerReach(floor);
    StringBuilder letters = new StringBuilder();
    for (int push : found) {
      int behind = level.playerBefore(push);
      if (position.player != behind) {
        reach.from(behind, position.blocked);
      }
      for (int at = position.player; at != behind; ) {
        int direction = reach.wayBack(at);
        letters.append(WALKS.charAt(direction));
        at = floor.next(at, direction);
      }
      letters.append(Character.toUpperCase(WALKS.charAt(DirectedLevel.direction(push))));
      position.moveBox(DirectedLevel.from(push), level.to(push), level.playerAfter(push));
    }
    return letters.toString();
  }
}
