/** Reading files as people have them, with errors that say where and why. */
@NullMarked
package breadth.toolkit.read;

import org.jspecify.annotations.NullMarked;
