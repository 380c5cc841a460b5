/** Tries a puzzle file on small boards, once, before it is trusted with a user's. */
@NullMarked
package breadth.toolkit.trial;

import org.jspecify.annotations.NullMarked;
