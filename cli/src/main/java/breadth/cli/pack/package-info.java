/** The package command: a problem in the ICPC package format. */
@NullMarked
package breadth.cli.pack;

import org.jspecify.annotations.NullMarked;
