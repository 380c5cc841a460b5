package breadth.search;

/** Checks that one space lists the moves into a state that another lists out of its neighbours. */
final class Reversibility {
  private Reversibility() {}

  /**
   * Throws unless, for each move from the state, the backward space leads back to it.
   *
   * @return how many times a space was asked
   */
  static <S> int check(S state, Coding<S> forward, Coding<S> backward, String advice) {
    if (!forward.allows(state) || !backward.allows(state)) {
      return 0;
    }
    long code = forward.code(state);
    long backwardCode = backward.code(state);
    LongMoves out = LongMoves.inFull();
    LongMoves back = LongMoves.inFull();
    out.list(forward.space(), code);
    for (int i = 0; i < out.size; i++) {
      S next = forward.state(out.states[i]);
      if (out.states[i] != code && forward.allows(next) && backward.allows(next)) {
        back.list(backward.space(), backward.code(next));
        if (!back.contains(backwardCode)) {
          throw new IllegalStateException(
              "the move from %s to %s has no reverse: %s"
                  .formatted(Coding.describe(state), Coding.describe(next), advice));
        }
      }
    }
    return 1 + out.size;
  }
}
