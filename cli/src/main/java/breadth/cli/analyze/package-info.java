/** The analyze command. */
@NullMarked
package breadth.cli.analyze;

import org.jspecify.annotations.NullMarked;
