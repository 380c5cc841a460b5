package breadth.search.table;

/** Turns a state into the long that stands for it. */
public interface Encoder<S> {
  long code(S state);
}
