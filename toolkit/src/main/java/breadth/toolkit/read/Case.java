package breadth.toolkit.read;

import java.util.Optional;

/**
 * One board of a file.
 *
 * @param parsedInput the input that it was read from, which the queries of one input share
 * @param query its place among those, from 0
 */
public record Case<B>(B board, Optional<String> title, ParsedInput parsedInput, int query) {}
