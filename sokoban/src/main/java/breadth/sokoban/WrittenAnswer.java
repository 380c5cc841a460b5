package breadth.sokoban;

/** One thing that an output says of a level. */
sealed interface WrittenAnswer {
  /** A route, with its run lengths expanded. */
  record Route(String steps) implements WrittenAnswer {}

  record Impossible() implements WrittenAnswer {}

  /** No answer, and perhaps a hint as to why, which a verdict ends with. */
  record Missing(String hint) implements WrittenAnswer {}
}
