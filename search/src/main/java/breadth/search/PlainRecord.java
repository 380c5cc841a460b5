package breadth.search;

/**
 * A promise that lets {@link Search#ofObjects} pack a record which has its own {@code equals}: that
 * method compares all the components and nothing else, and the constructor keeps them as they are
 * given. Other records need no promise.
 *
 * <pre>{@code
 * record Cell(int row, int column) implements PlainRecord { ... }
 * }</pre>
 */
public interface PlainRecord {}
