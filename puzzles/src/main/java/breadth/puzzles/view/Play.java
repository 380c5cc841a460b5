package breadth.puzzles.view;

import breadth.search.Limits;
import breadth.search.Outcome;

/** A board being played, a letter at a time. */
public interface Play {
  /** Takes a step. If that is illegal, it returns false and changes nothing. */
  boolean step(char letter);

  /** Where the pieces are, in numbers that the puzzle's page can draw. */
  int[] pose();

  /** The cost of the best solution that begins with the steps so far, as one number. */
  Outcome<Long> bestTotal(Limits limits);
}
