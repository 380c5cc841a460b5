/** {@code breadth package}. */
@NullMarked
package breadth.cli.pack;

import org.jspecify.annotations.NullMarked;
