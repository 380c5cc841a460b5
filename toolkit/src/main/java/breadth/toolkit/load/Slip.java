package breadth.toolkit.load;

import java.util.Optional;

/**
 * A mistake in a puzzle file's source.
 *
 * @param line from 1
 * @param advice what to write, if that is known
 */
record Slip(long line, String message, Optional<String> advice) {}
