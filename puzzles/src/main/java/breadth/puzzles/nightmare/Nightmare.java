package breadth.puzzles.nightmare;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Trap;
import breadth.puzzle.override.CostKernel;
import breadth.puzzle.override.Incumbent;
import breadth.puzzle.override.OwnSolver;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Bring two people together before the ghosts do. Time and memory are proportional to the cells.
 */
public final class Nightmare
    implements NightmareArtwork, CostKernel<Park, Moment>, OwnSolver<Park, Moment> {
  static final String WAIT = ".";

  private static final Answer ANSWER =
      Answer.cost().orElse("-1").counting("second").separatedBy("");

  @Override
  public Format<Park> input() {
    return Format.of(in -> Park.of(in.sizedGrid(2, 799, Park.LEGEND)))
        .counted(1, Integer.MAX_VALUE);
  }

  @Override
  public List<Moment> starts(Park park) {
    return List.of(new Moment(park.grid().find('M'), park.grid().find('G'), 0));
  }

  /** The ghosts go first. Then whoever has the turn waits, or steps to a cell that is free. */
  @Override
  public void moves(Park park, Moment now, MoveList<Moment> moves) {
    if (park.isHeld(now.boy(), now.second()) || park.isHeld(now.girl(), now.second())) {
      return;
    }
    int seconds = now.isBetweenSeconds() ? 1 : 0;
    moves.add(WAIT, now.walkedTo(now.walker()), seconds);
    for (Direction way : Direction.FOUR) {
      Cell next = now.walker().step(way);
      if (park.grid().isOpen(next) && !park.isHeld(next, now.second())) {
        moves.add(way.letter(), now.walkedTo(next), seconds);
      }
    }
  }

  @Override
  public boolean isGoal(Park park, Moment now) {
    return now.isBetweenSeconds() && now.boy().distanceTo(now.girl()) == 0;
  }

  @Override
  public Answer answer(Park park) {
    return ANSWER;
  }

  @Override
  public String show(Park park, Moment now) {
    String when = now.isBetweenSeconds() ? "before" : "in";
    return "the boy at "
        + now.boy()
        + " and the girl at "
        + now.girl()
        + ", "
        + when
        + " second "
        + now.second();
  }

  @Override
  public Optional<OptionalLong> leastCost(Park park) {
    return Optional.of(new NightKernel(park).seconds());
  }

  @Override
  public Optional<Outcome<String>> route(
      Park park, Moment from, Limits limits, Incumbent incumbent) {
    return from.turns() > 0 ? Optional.empty() : Optional.of(new Night(park, limits).route());
  }

  @Override
  public Map<String, Trap> traps() {
    return new NightmareGenerator().traps();
  }

  @Override
  public String name() {
    return "nightmare";
  }

  @Override
  public String help() {
    return """
    Find the first second at which the boy and the girl can meet, ahead of the ghosts.
    X wall   . floor   M boy, 3 steps a second   G girl, 1 step   Z two ghosts, 2, through walls
    The file is a count of boards, then each board's ROWS COLUMNS and rows.
    """;
  }

  @Override
  public String example() {
    return """
    1
    5 16
    M..X...........Z
    .X.X.G..........
    .X.XX...........
    .X..............
    ...............Z
    """;
  }
}
