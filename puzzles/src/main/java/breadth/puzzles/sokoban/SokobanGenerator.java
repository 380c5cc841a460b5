package breadth.puzzles.sokoban;

import breadth.puzzles.check.Score;
import breadth.puzzles.generate.Canvas;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Promises;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.input.Format.Framing;
import breadth.puzzles.sokoban.solver.Measure;
import breadth.search.Limits;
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
  public Promises promises() {
    return new Promises(3, 9, Framing.OPEN);
  }

  @Override
  public List<String> traps() {
    return List.of(TRADE_OFF);
  }

  @Override
  public String scenery() {
    return " #$.*";
  }

  @Override
  public String write(Sketch level) {
    return String.join("\n", level.rows()) + "\n\n";
  }

  @Override
  public Optional<Sketch> draw(String kind, Canvas canvas) {
    Stream<Sketch> rooms =
        Stream.generate(() -> room(kind, canvas.inset(1))).limit(TRIES).flatMap(Optional::stream);
    return switch (kind) {
      case UNSOLVABLE -> rooms.filter(room -> best(room, Measure.PUSHES).isEmpty()).findFirst();
      case LONGEST ->
          rooms
              .filter(SokobanGenerator::isSolvable)
              .max(
                  Comparator.comparingLong(
                      room -> best(room, Measure.PUSHES_MOVES).orElseThrow().moves()));
      case TRADE_OFF ->
          rooms
              .filter(room -> !best(room, Measure.PUSHES_MOVES).equals(best(room, Measure.MOVES)))
              .findFirst();
      default -> rooms.filter(SokobanGenerator::isSolvable).findFirst();
    };
  }

  private static Optional<Sketch> room(String kind, Canvas floor) {
    switch (kind) {
      case OPEN -> floor.fill(' ');
      case MAZE -> floor.maze(2, ' ', '#').scatter('#', ' ', 20);
      default -> floor.fill(' ').scatter(' ', '#', floor.between(0, 25));
    }
    String pieces =
        (floor.random.nextInt(6) == 0 ? "+$" : "@$.")
            + "$.".repeat(floor.between(0, 1))
            + List.of("", "", "*", "$.").get(floor.between(0, 3));
    return floor.place(' ', pieces) ? Optional.of(floor.framed('#').sketch()) : Optional.empty();
  }

  private static boolean isSolvable(Sketch room) {
    return best(room, Measure.PUSHES).isPresent();
  }

  private static Optional<Score> best(Sketch room, Measure measure) {
    Sokoban puzzle = new Sokoban(measure);
    return puzzle.route(puzzle.read(room), Limits.defaults()).answer().map(Score::of);
  }
}
