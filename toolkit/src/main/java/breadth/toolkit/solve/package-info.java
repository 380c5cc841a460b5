/** Searching the rules, and writing what was found. */
@NullMarked
package breadth.toolkit.solve;

import org.jspecify.annotations.NullMarked;
