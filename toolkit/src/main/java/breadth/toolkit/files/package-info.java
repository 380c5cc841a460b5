/** Writing files whole or not at all. A failure is an UncheckedIOException worded for the user. */
@NullMarked
package breadth.toolkit.files;

import org.jspecify.annotations.NullMarked;
