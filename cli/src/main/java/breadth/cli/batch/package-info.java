/** Many boards at once: in order, with progress, until Ctrl-C. */
@NullMarked
package breadth.cli.batch;

import org.jspecify.annotations.NullMarked;
