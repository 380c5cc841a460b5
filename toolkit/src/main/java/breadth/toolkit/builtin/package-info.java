/** What a built-in puzzle may bring besides its rules: a name, a reader and pictures. */
@NullMarked
package breadth.toolkit.builtin;

import org.jspecify.annotations.NullMarked;
