package breadth.cli.load;

import java.util.Map;

/**
 * A puzzle file's classes.
 *
 * @param puzzle the name of the one that is the puzzle
 */
record Compiled(String puzzle, Map<String, byte[]> classes) {}
