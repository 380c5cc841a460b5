package breadth.search.engine;

/** Checks that moves can be undone. */
final class Reversibility {
  private Reversibility() {}

  static <S> boolean hasMove(Coding<S> coding, S from, S to) {
    MoveBuffer moves = MoveBuffer.withDetails();
    moves.list(coding.space(), coding.code(from));
    return coding.knows(to) && moves.contains(coding.code(to));
  }

  /** Throws unless each move from the state has a move that leads back. */
  static <S> void check(long code, Coding<S> coding, String advice) {
    MoveBuffer out = MoveBuffer.withDetails();
    MoveBuffer back = MoveBuffer.withDetails();
    out.list(coding.space(), code);
    for (int i = 0; i < out.size; i++) {
      back.list(coding.space(), out.states[i]);
      if (!back.contains(code)) {
        throw noReverse(coding.state(code), coding.state(out.states[i]), advice);
      }
    }
  }

  static IllegalStateException noReverse(Object from, Object to, String advice) {
    return new IllegalStateException(
        "the move from %s to %s has no reverse: %s"
            .formatted(Coding.describe(from), Coding.describe(to), advice));
  }
}
