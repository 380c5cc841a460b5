/** Making inputs from a format, and shrinking them. */
@NullMarked
package breadth.toolkit.generate;

import org.jspecify.annotations.NullMarked;
