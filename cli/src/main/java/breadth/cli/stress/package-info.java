/** The stress command. */
@NullMarked
package breadth.cli.stress;

import org.jspecify.annotations.NullMarked;
