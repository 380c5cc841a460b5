/** Reads the command line, and explains it in {@code --help}. */
@NullMarked
package breadth.cli.arguments;

import org.jspecify.annotations.NullMarked;
