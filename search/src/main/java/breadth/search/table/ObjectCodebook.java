package breadth.search.table;

import java.util.ArrayList;
import java.util.List;

/** Codes for objects, by their {@code equals} and {@code hashCode}. */
public final class ObjectCodebook<S> extends HashedCodebook<S> {
  private final List<S> states = new ArrayList<>();

  @Override
  long hash(S state) {
    if (state.getClass().isArray()) {
      throw new IllegalArgumentException(
          "arrays are equal only to themselves: use a List, a String or Search.ofKeys");
    }
    return Hashing.mix(state.hashCode());
  }

  @Override
  boolean matches(int code, S state) {
    return state.equals(states.get(code));
  }

  @Override
  void append(S state) {
    states.add(state);
  }

  @Override
  public S state(long code) {
    return states.get((int) code);
  }

  @Override
  public long bytes() {
    return super.bytes() + 8L * states.size();
  }
}
