package breadth.toolkit.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Gathers the parts of an {@link breadth.puzzle.Input} as they are read or made up. */
public final class ParsedInputBuilder {
  private List<Part> parts = new ArrayList<>();

  public ParsedInputBuilder() {}

  public void add(Part part) {
    parts.add(part);
  }

  /** Gets items for as long as a test of their number allows, and keeps each one's parts apart. */
  public <T> List<T> list(IntPredicate wantsMore, Supplier<T> item) {
    List<Part> outer = parts;
    List<List<Part>> items = new ArrayList<>();
    List<T> values = new ArrayList<>();
    outer.add(new Part.Items(items));
    while (wantsMore.test(values.size())) {
      parts = new ArrayList<>(1);
      items.add(parts);
      values.add(item.get());
    }
    parts = outer;
    return Collections.unmodifiableList(values);
  }

  public ParsedInput build() {
    return new ParsedInput(parts);
  }
}
