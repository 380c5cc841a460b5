package breadth.toolkit.play;

/** What a route costs. The better has the lesser cost, and then the lesser second cost. */
public record Score(long cost, long second) implements Comparable<Score> {
  public static Score of(Play<?> play) {
    return new Score(play.cost(), play.secondCost());
  }

  public Score plus(Score other) {
    return new Score(cost + other.cost, second + other.second);
  }

  @Override
  public int compareTo(Score other) {
    return cost != other.cost ? Long.compare(cost, other.cost) : Long.compare(second, other.second);
  }
}
