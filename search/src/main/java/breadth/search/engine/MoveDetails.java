package breadth.search.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The number, name and costs of each of one state's moves. */
public final class MoveDetails {
  /** In place of a name, for a move that the user gave no number either. */
  static final Object BY_PLACE = new Object();

  private int[] numbersAndCosts = {};
  private @Nullable Object[] names = {};

  void set(int i, int number, @Nullable Object name, int cost, int secondCost) {
    if (i == names.length) {
      names = Arrays.copyOf(names, 2 * i + 4);
      numbersAndCosts = Arrays.copyOf(numbersAndCosts, 3 * names.length);
    }
    names[i] = name;
    numbersAndCosts[3 * i] = number;
    numbersAndCosts[3 * i + 1] = cost;
    numbersAndCosts[3 * i + 2] = secondCost;
  }

  @SuppressWarnings("EnumOrdinal")
  public int number(int i) {
    return names[i] instanceof Enum<?> constant ? constant.ordinal() : numbersAndCosts[3 * i];
  }

  /** Whether its number is only its place in the list, which shifts when a move is left out. */
  public boolean isNumberedByPlace(int i) {
    return names[i] != null && !(names[i] instanceof Enum);
  }

  public @Nullable Object name(int i) {
    return BY_PLACE.equals(names[i]) ? null : names[i];
  }

  int cost(int i) {
    return numbersAndCosts[3 * i + 1];
  }

  int secondCost(int i) {
    return numbersAndCosts[3 * i + 2];
  }
}
