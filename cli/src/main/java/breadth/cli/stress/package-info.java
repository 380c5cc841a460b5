/** {@code breadth stress}. */
@NullMarked
package breadth.cli.stress;

import org.jspecify.annotations.NullMarked;
