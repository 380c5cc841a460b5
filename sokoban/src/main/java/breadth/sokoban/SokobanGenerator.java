package breadth.sokoban;

import breadth.puzzle.Canvas;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.sokoban.solver.Measure;
import breadth.toolkit.builtin.Generator;
import breadth.toolkit.draw.PushRoutes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Small walled rooms with up to three boxes, which any correct solver can finish quickly. */
final class SokobanGenerator implements Generator {
  /** Fewest pushes and fewest moves are different routes. */
  private static final String TRADE_OFF = "trade-off";

  private static final int TRIES = 40;

  @Override
  public List<String> kinds() {
    return List.of(RANDOM, OPEN, MAZE, LONGEST, UNSOLVABLE, TRADE_OFF);
  }

  @Override
  public Optional<String> draw(String kind, Canvas canvas) {
    Stream<Canvas> rooms =
        Stream.generate(() -> room(kind, canvas.inset(1))).limit(TRIES).flatMap(Optional::stream);
    Optional<Canvas> chosen =
        switch (kind) {
          case UNSOLVABLE -> rooms.filter(room -> best(room, Measure.PUSHES).isEmpty()).findFirst();
          case LONGEST ->
              rooms
                  .filter(SokobanGenerator::isSolvable)
                  .max(
                      Comparator.comparingLong(
                          room -> best(room, Measure.PUSHES_MOVES).orElseThrow().moves()));
          case TRADE_OFF ->
              rooms
                  .filter(
                      room -> !best(room, Measure.PUSHES_MOVES).equals(best(room, Measure.MOVES)))
                  .findFirst();
          default -> rooms.filter(SokobanGenerator::isSolvable).findFirst();
        };
    return chosen.map(Canvas::text);
  }

  private static Optional<Canvas> room(String kind, Canvas floor) {
    switch (kind) {
      case OPEN -> floor.fill(' ');
      case MAZE -> floor.maze(2, ' ', '#').scatter('#', ' ', 20);
      default -> floor.fill(' ').scatter(' ', '#', floor.between(0, 25));
    }
    String pieces =
        (floor.random.nextInt(6) == 0 ? "+$" : "@$.")
            + "$.".repeat(floor.between(0, 1))
            + List.of("", "", "*", "$.").get(floor.between(0, 3));
    return floor.place(' ', pieces) ? Optional.of(floor.framed('#')) : Optional.empty();
  }

  private static boolean isSolvable(Canvas room) {
    return best(room, Measure.PUSHES).isPresent();
  }

  private record Score(long pushes, long moves) {}

  private static Optional<Score> best(Canvas room, Measure measure) {
    Warehouse level = Drawing.levelOf(room.lines());
    return new Sokoban(measure)
        .route(level, level.start(), Limits.defaults(), new Incumbent())
        .flatMap(Outcome::answer)
        .map(route -> new Score(PushRoutes.in(route), route.length()));
  }
}
