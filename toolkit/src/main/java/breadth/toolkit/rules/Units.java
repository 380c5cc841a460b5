package breadth.toolkit.rules;

import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.play.Move;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Words;
import java.util.List;

/** Puts costs into words and JSON, by the nouns that the puzzle counts them in, if it has any. */
public record Units(List<String> nouns) {
  private static final String MOVE = "move";

  /** Such as "2 pushes in 7 moves", or "cost 12". */
  public String describe(Score score) {
    String first = amount(0, score.cost());
    if (nouns.size() < 2) {
      return score.second() == 0 ? first : first + " and " + amount(1, score.second());
    }
    return first + (nouns.get(1).equals(MOVE) ? " in " : " with ") + amount(1, score.second());
  }

  public String describe(Play<?> play) {
    return of(play).describe(Score.of(play));
  }

  /** Such as "2 pushes in 7 moves, but 5 moves suffice". */
  public String shortOf(Play<?> play, Play<?> best) {
    Units units = of(best).nouns.isEmpty() ? this : of(play);
    int place = play.cost() > best.cost() ? 0 : 1;
    long enough = place == 0 ? best.cost() : best.secondCost();
    boolean isPlural = place < units.nouns.size() && enough != 1;
    return units.describe(Score.of(play))
        + ", but "
        + units.amount(place, enough)
        + (isPlural ? " suffice" : " suffices");
  }

  /** The costs by their names in JSON. */
  public JsonFields fields(Score score) {
    JsonFields fields =
        new JsonFields().with(nouns.isEmpty() ? "cost" : Words.plural(nouns.get(0)), score.cost());
    if (nouns.size() > 1) {
      return fields.with(Words.plural(nouns.get(1)), score.second());
    }
    return score.second() == 0 ? fields : fields.with("secondCost", score.second());
  }

  /** Where every move costs 1, a cost with no noun is a number of moves. */
  public Units orMoves(boolean allCostOne) {
    return nouns.isEmpty() && allCostOne ? new Units(List.of(MOVE)) : this;
  }

  /** With moves as the second noun, where there is one noun and it is not that. */
  public Units thenMoves() {
    return nouns.size() == 1 && !nouns.contains(MOVE)
        ? new Units(List.of(nouns.get(0), MOVE))
        : this;
  }

  private Units of(Play<?> play) {
    return orMoves(play.moves().stream().allMatch(Move::costsOne));
  }

  /** One of the two costs, such as "7 moves". */
  public String amount(int place, long amount) {
    if (place < nouns.size()) {
      return Words.count(amount, Words.printable(nouns.get(place)));
    }
    return (place == 0 ? "cost " : "second cost ") + amount;
  }
}
