package breadth.toolkit.read;

import java.util.List;
import java.util.Optional;

/**
 * One board of a file.
 *
 * @param parsedInput the input that it was read from, which the queries of one input share
 * @param query its place among those, from 0
 * @param saved the routes that the file keeps as its solutions, legal or not
 */
public record Case<B>(
    B board, Optional<String> title, ParsedInput parsedInput, int query, List<String> saved) {
  public Case(B board, Optional<String> title, ParsedInput parsedInput, int query) {
    this(board, title, parsedInput, query, List.of());
  }

  public Case<B> withSaved(List<String> routes) {
    return new Case<>(board, title, parsedInput, query, routes);
  }
}
