package breadth.puzzles.boxes;

import breadth.puzzles.Effort;
import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Referee;
import breadth.puzzles.check.Score;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import java.util.Optional;

/** Replays a route, and accepts it if it is as good as the best. */
record BoxesReferee(PushingBoxes puzzle) implements Referee<Grid> {
  @Override
  public Verdict judge(int number, Grid grid, Answers answers, Standard standard) {
    String first = answers.peek();
    if (first == null) {
      return Verdict.missing();
    }
    String heading = "Maze #" + number;
    boolean headed = answers.take(heading);
    String theirs = readAnswer(answers, headed);
    if (!headed) {
      String reason = "the output is " + Words.quote(theirs) + ", expected '" + heading + "'";
      return new Verdict(Kind.MALFORMED, reason, theirs);
    }
    if (theirs.isEmpty()) {
      return new Verdict(Kind.MISSING, "no route follows '" + heading + "'", theirs);
    }
    Optional<String> best =
        puzzle
            .solve(grid, Effort.within(standard.limits()).startingNow())
            .answer()
            .map(found -> found.answer().get(0));
    if (theirs.equals(puzzle.impossible())) {
      return best.map(route -> falseImpossible(route, theirs)).orElse(Verdict.right(theirs));
    }
    if (!theirs.matches("[nsweNSWE]+")) {
      String expected = ", expected a route of n s w e N S W E, or 'Impossible.'";
      return new Verdict(Kind.MALFORMED, "the output is " + Words.quote(theirs) + expected, theirs);
    }
    Verdict replayed = replay(grid, theirs);
    return replayed.isRight() ? compare(theirs, best.orElseThrow(), standard) : replayed;
  }

  /** Everything up to the next heading: a route may be wrapped or spaced. */
  private static String readAnswer(Answers answers, boolean headed) {
    StringBuilder answer = new StringBuilder(headed ? "" : answers.next() + " ");
    for (String word = answers.peek();
        word != null && !word.startsWith("Maze");
        word = answers.peek()) {
      answer.append(answers.next()).append(headed ? "" : " ");
    }
    return answer.toString().strip();
  }

  private static Verdict falseImpossible(String best, String theirs) {
    String reason = "the output is 'Impossible.', but it can be done with " + Score.of(best);
    return new Verdict(Kind.FALSE_IMPOSSIBLE, reason, theirs);
  }

  private static Verdict replay(Grid grid, String route) {
    int[] steps = grid.steps();
    int person = grid.find('S');
    int box = grid.find('B');
    for (int i = 0; i < route.length(); i++) {
      char letter = route.charAt(i);
      boolean pushes = Character.isUpperCase(letter);
      int step = steps[Walker.WALKS.indexOf(Character.toLowerCase(letter))];
      person += step;
      String fault = "";
      if (grid.terrain()[person] != 0) {
        fault = "walks " + obstacle(grid, person);
      } else if (pushes != (person == box)) {
        fault =
            pushes
                ? "is a push, but the box is not there"
                : "walks into the box; a push is a capital";
      } else if (pushes && grid.terrain()[box + step] != 0) {
        fault = "pushes the box " + obstacle(grid, box + step);
      }
      if (!fault.isEmpty()) {
        String reason = "illegal at step " + (i + 1) + ": '" + letter + "' " + fault;
        return new Verdict(Kind.ILLEGAL, reason, route);
      }
      box += pushes ? step : 0;
    }
    return box == grid.find('T')
        ? Verdict.right(route)
        : new Verdict(
            Kind.UNFINISHED,
            "the route leaves the box at " + grid.name(box) + ", not on the target",
            route);
  }

  private static String obstacle(Grid grid, int cell) {
    return grid.contains(cell) ? "into the rock at " + grid.name(cell) : "off the board";
  }

  private static Verdict compare(String route, String best, Standard standard) {
    Score theirs = Score.of(route);
    Score least = Score.of(best);
    if (!theirs.equals(least)) {
      return new Verdict(
          Kind.NOT_BEST, theirs.shortOf(least, theirs.pushes() > least.pushes()), route);
    }
    if (standard.exact() && !route.equals(best)) {
      return new Verdict(Kind.OTHER_BEST, "a best route, but the tie-break picks " + best, route);
    }
    return Verdict.right(route);
  }
}
