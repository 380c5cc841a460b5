package breadth.judge.stress;

import breadth.toolkit.read.ParsedInput;
import java.util.List;

/**
 * The generated boards for one run.
 *
 * @param kinds of each board, if they are small; of the first alone, if that is large
 */
record Batch(List<ParsedInput> boards, List<String> kinds, boolean isLarge) {}
