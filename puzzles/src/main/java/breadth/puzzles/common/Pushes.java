package breadth.puzzles.common;

import breadth.puzzle.Cell;
import breadth.puzzle.art.Places;
import breadth.puzzle.art.Track;
import breadth.puzzle.override.Move;
import breadth.puzzle.override.Play;
import java.util.ArrayList;
import java.util.List;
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
