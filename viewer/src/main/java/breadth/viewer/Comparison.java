package breadth.viewer;

import java.util.Optional;

/**
 * Someone's output, to be shown beside the right answers.
 *
 * @param name its file's name
 * @param exact whether only the defined one of the best routes is right
 * @param strict whether it is read as a judge reads it: an answer for every board, and no route
 *     where a number is wanted
 * @param failure how the program failed, if it did not end normally
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Comparison(
    String name, byte[] output, boolean exact, boolean strict, Optional<String> failure) {}
