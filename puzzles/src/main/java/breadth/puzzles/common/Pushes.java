package breadth.puzzles.common;

import breadth.puzzle.Cell;
import breadth.puzzle.art.Picture;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.Track;
import breadth.puzzle.override.Move;
import breadth.puzzle.override.Play;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Routes in which walks are small letters and pushes are capitals. */
public final class Pushes {
  private Pushes() {}

  public static boolean isPush(Move<?> move) {
    return Character.isUpperCase(move.name().charAt(0));
  }

  public static long in(String route) {
    return route.chars().filter(Character::isUpperCase).count();
  }

  /**
   * Where a box leaves one cell twice, arrows would hide each other. This then numbers the cell
   * that each push sends a box to, and returns the line that says so.
   */
  public static <S> Optional<String> markIfCrossing(
      Play<S> play, Function<S, Cell> player, Picture picture) {
    List<Cell> left = new ArrayList<>();
    List<List<Cell>> reached = new ArrayList<>(List.of(List.of()));
    for (int step = 0; step < play.moves().size(); step++) {
      if (isPush(play.moves().get(step))) {
        Cell from = player.apply(play.after(step));
        Cell box = player.apply(play.after(step + 1));
        left.add(box);
        reached.add(
            List.of(new Cell(2 * box.row() - from.row(), 2 * box.column() - from.column())));
      }
    }
    if (new HashSet<>(left).size() == left.size()
        && new HashSet<>(reached).size() == reached.size()) {
      return Optional.empty();
    }
    picture.markSteps(reached);
    return Optional.of("A number is a push after which a box is there.");
  }

  /** A pose is the player's place, and the pushes so far. */
  public static <S> Track track(
      Play<S> play, Function<S, Cell> player, Places places, Track track) {
    List<int[]> poses = new ArrayList<>();
    int pushes = 0;
    poses.add(new int[] {places.of(player.apply(play.start())), pushes});
    for (Move<S> move : play.moves()) {
      pushes += isPush(move) ? 1 : 0;
      poses.add(new int[] {places.of(player.apply(move.next())), pushes});
    }
    return track.through(poses);
  }
}
