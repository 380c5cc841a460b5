/** The work folder: a stored format, which docs/work-folder.md describes. */
@NullMarked
package breadth.disk.folder;

import org.jspecify.annotations.NullMarked;
