/** Short programs that use the library as an outsider would. */
@NullMarked
package breadth.examples;

import org.jspecify.annotations.NullMarked;
