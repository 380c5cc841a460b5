/** A puzzle as only its rules. Start at {@link breadth.puzzle.Puzzle}. */
@org.jspecify.annotations.NullMarked
module breadth.puzzle {
  requires static org.jspecify;
  requires transitive breadth.search;

  exports breadth.puzzle;

  // What a puzzle needs to bring its own solver. These may change.
  exports breadth.puzzle.kernel;
  exports breadth.puzzle.override;

  // The search packs cells and layouts by reflection.
  opens breadth.puzzle to
      breadth.search;
}
