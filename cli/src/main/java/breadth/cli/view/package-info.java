/** {@code breadth view}: writes the page that replays a search. */
@NullMarked
package breadth.cli.view;

import org.jspecify.annotations.NullMarked;
