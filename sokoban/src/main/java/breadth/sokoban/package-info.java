/** Sokoban: levels, their files, and routes through them. */
@NullMarked
package breadth.sokoban;

import org.jspecify.annotations.NullMarked;
