package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.Serializable;

/** A stack of pancakes, of which the top few can be flipped over. A state is the stack's rank. */
record Pancakes(int count) implements LongSpace, Serializable {
  /** From the sorted stack. */
  Search<Long> search() {
    return Search.ofIndices(Permutations.factorial(count), this).from(0L);
  }

  /** A move's number is how many pancakes it flips. */
  @Override
  public void moves(long rank, LongMoves moves) {
    long stack = Permutations.unrank(rank, count);
    long flipped = Permutations.get(stack, 0);
    for (int top = 2; top <= count; top++) {
      flipped = flipped << 4 | Permutations.get(stack, top - 1);
      moves.add(top, Permutations.rank(flipped | (stack & ~Permutations.first(top)), count));
    }
  }
}
