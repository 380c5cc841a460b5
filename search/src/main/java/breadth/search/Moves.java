package breadth.search;

import breadth.search.table.Codebook;

/**
 * Takes the moves that a {@link Space} lists. A move's number is any int that means something to
 * the space, such as an enum's ordinal; {@link Route#moves()} gives it back.
 *
 * @param <S> the type of a state
 */
public final class Moves<S> {
  private final Codebook<S> codebook;
  private final LongMoves coded;

  Moves(Codebook<S> codebook, LongMoves coded) {
    this.codebook = codebook;
    this.coded = coded;
  }

  /**
   * Adds a move that costs 1, numbered by its place among this state's moves, from 0.
   *
   * @param next where it leads
   */
  public void add(S next) {
    coded.add(code(next));
  }

  /**
   * Adds a move that costs 1.
   *
   * @param move its number
   * @param next where it leads
   */
  public void add(int move, S next) {
    coded.add(move, code(next));
  }

  /**
   * Adds a move with a cost.
   *
   * @param move its number
   * @param next where it leads
   * @param cost one that the search's {@link Costs} allow
   */
  public void add(int move, S next, int cost) {
    coded.add(move, code(next), cost);
  }

  /**
   * Adds a move with two costs, for {@link Costs#ANY}.
   *
   * @param move its number
   * @param next where it leads
   * @param cost what the search makes least
   * @param secondCost what it makes least among routes of equal cost
   */
  public void add(int move, S next, int cost, int secondCost) {
    coded.add(move, code(next), cost, secondCost);
  }

  private long code(S state) {
    return codebook.code(Coding.requireState(state));
  }
}
