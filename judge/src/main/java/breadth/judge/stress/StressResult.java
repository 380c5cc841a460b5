package breadth.judge.stress;

import breadth.toolkit.draw.JsonFields;
import java.util.List;
import java.util.Optional;

/**
 * What a stress test found. The program has passed if there is neither a failure nor a doubt.
 *
 * @param doubt why a program that has not failed has not passed either
 * @param extent how much was tried, such as "340 boards in 12 runs"
 * @param source the seed or the file, as a line
 * @param details lines that count the inputs of each kind
 * @param counts those counts for JSON
 */
public record StressResult(
    Optional<Counterexample> failure,
    Optional<String> doubt,
    String extent,
    String source,
    List<String> details,
    JsonFields counts) {}
