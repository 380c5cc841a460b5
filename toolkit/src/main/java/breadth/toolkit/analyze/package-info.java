/** A level designer's questions. */
@NullMarked
package breadth.toolkit.analyze;

import org.jspecify.annotations.NullMarked;
