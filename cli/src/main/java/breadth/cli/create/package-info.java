/** Starting a puzzle of one's own. */
@NullMarked
package breadth.cli.create;

import org.jspecify.annotations.NullMarked;
