/** Shows how a long run is going, and handles Ctrl-C. */
@NullMarked
package breadth.cli.progress;

import org.jspecify.annotations.NullMarked;
