/** The validate command. */
@NullMarked
package breadth.cli.validate;

import org.jspecify.annotations.NullMarked;
