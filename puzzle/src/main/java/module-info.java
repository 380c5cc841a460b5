/** A puzzle as only its rules. Start at {@link breadth.puzzle.Puzzle}. */
@org.jspecify.annotations.NullMarked
module breadth.puzzle {
  requires static org.jspecify;
  requires transitive breadth.search;
  requires org.apache.commons.io;

  exports breadth.puzzle;

  // What a puzzle needs to bring its own solver, reader or artwork. These may change.
  exports breadth.puzzle.art;
  exports breadth.puzzle.input;
  exports breadth.puzzle.kernel;
  exports breadth.puzzle.override;
}
