/** The solve command. */
@NullMarked
package breadth.cli.solve;

import org.jspecify.annotations.NullMarked;
