package breadth.puzzles.view;

import breadth.puzzles.check.Verdict;
import breadth.puzzles.view.Track.Fault;
import breadth.search.Limits;
import breadth.search.StoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Plays a route as far as it is legal, and finds where it goes wrong. */
public final class Replay {
  private static final int LONGEST_COMPARED = 1_000_000;

  private final Supplier<Play> start;
  private final String route;
  private final List<int[]> poses = new ArrayList<>();

  private Replay(Supplier<Play> start, String route) {
    this.start = start;
    this.route = route;
    Play play = start.get();
    poses.add(play.pose());
    for (int i = 0; i < route.length() && play.step(route.charAt(i)); i++) {
      poses.add(play.pose());
    }
  }

  public static Track ofBest(Supplier<Play> start, String route) {
    return new Replay(start, route).track();
  }

  /** Empty unless the answer is spelled in these letters. */
  public static Optional<Track> ofTheirs(
      Supplier<Play> start, Verdict theirs, String letters, Limits limits) {
    String route = theirs.answer();
    if (route.length() > LONGEST_COMPARED || !route.matches("[" + letters + "]+")) {
      return Optional.empty();
    }
    Replay replay = new Replay(start, route);
    Track track = replay.track();
    if (!theirs.isRight()) {
      try {
        replay.firstAstray(limits).ifPresent(step -> track.mark(step, Fault.ASTRAY));
      } catch (StoppedException stopped) {
        track.with("undecided", true);
      }
    }
    if (replay.legalSteps() < route.length()) {
      track.mark(replay.legalSteps() + 1, Fault.ILLEGAL);
    }
    return Optional.of(track);
  }

  private int legalSteps() {
    return poses.size() - 1;
  }

  /** An illegal step is the last, and has a letter but no pose. */
  private Track track() {
    int steps = Math.min(route.length(), legalSteps() + 1);
    return new Track(steps).through(poses).with("letters", route.substring(0, steps));
  }

  /** No step lowers the best total, so the first to raise it can be found by bisection. */
  private OptionalInt firstAstray(Limits limits) {
    Optional<Long> best = bestTotalAfter(0, limits);
    if (best.isEmpty()) {
      return OptionalInt.empty();
    }
    int onCourse = 0;
    int astray = legalSteps() + 1;
    while (astray - onCourse > 1) {
      int middle = (onCourse + astray) >>> 1;
      if (bestTotalAfter(middle, limits).equals(best)) {
        onCourse = middle;
      } else {
        astray = middle;
      }
    }
    return astray > legalSteps() ? OptionalInt.empty() : OptionalInt.of(astray);
  }

  private Optional<Long> bestTotalAfter(int steps, Limits limits) {
    Play play = start.get();
    for (int i = 0; i < steps; i++) {
      play.step(route.charAt(i));
    }
    return play.bestTotal(limits).answer();
  }
}
