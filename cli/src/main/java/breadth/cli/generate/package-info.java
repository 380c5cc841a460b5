/** The generate command. */
@NullMarked
package breadth.cli.generate;

import org.jspecify.annotations.NullMarked;
