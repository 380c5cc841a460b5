package breadth.puzzles.check;

import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;

/** What a route of walks and pushes costs. Its moves include its pushes. */
public record Score(long pushes, long moves) {
  /** Of a route whose pushes are its capitals. */
  public static Score of(String route) {
    long pushes = 0;
    for (int i = 0; i < route.length(); i++) {
      pushes += Character.isUpperCase(route.charAt(i)) ? 1 : 0;
    }
    return new Score(pushes, route.length());
  }

  /** A route's fields in JSON. */
  public static Fields evidence(String route) {
    return new Fields()
        .with("pushes", of(route).pushes)
        .with("moves", route.length())
        .with("route", route);
  }

  /** Such as "2 pushes in 7 moves, but 5 moves suffice". */
  public String shortOf(Score best, boolean inPushes) {
    long enough = inPushes ? best.pushes : best.moves;
    String suffice = enough == 1 ? " suffices" : " suffice";
    return this + ", but " + Words.count(enough, inPushes ? "push" : "move") + suffice;
  }

  @Override
  public String toString() {
    return Words.count(pushes, "push") + " in " + Words.count(moves, "move");
  }
}
