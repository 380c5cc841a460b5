package breadth.puzzle.input;

import java.util.List;
import java.util.Optional;

/**
 * One board of a file.
 *
 * @param sketch the input that it was read from, which the queries of one input share
 * @param query its place among those, from 0
 * @param saved the routes that the file keeps as its solutions, legal or not
 */
public record Case<B>(
    B board, Optional<String> title, Sketch sketch, int query, List<String> saved) {
  public Case(B board, Optional<String> title, Sketch sketch, int query) {
    this(board, title, sketch, query, List.of());
  }

  public Case<B> withSaved(List<String> routes) {
    return new Case<>(board, title, sketch, query, routes);
  }
}
