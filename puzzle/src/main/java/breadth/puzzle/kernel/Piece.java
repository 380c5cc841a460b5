package breadth.puzzle.kernel;

/** A symbol that marks a cell, with where it stood in the file so that an error can point at it. */
public record Piece(char symbol, int row, int column, long line, int lineColumn) {}
