/** Sorted keys in compressed blocks: how to sort, write, read, merge and subtract them. */
@NullMarked
package breadth.disk.block;

import org.jspecify.annotations.NullMarked;
