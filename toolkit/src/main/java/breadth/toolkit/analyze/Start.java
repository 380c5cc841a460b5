package breadth.toolkit.analyze;

import breadth.toolkit.draw.JsonFields;
import java.util.List;
import java.util.Optional;

/**
 * A position to start from.
 *
 * @param costs those of its best solution, by their names in JSON
 * @param cost the same in words
 * @param picture where it is on the board
 * @param input a file whose board starts there, which has been solved and has just those costs
 */
public record Start(
    Kind kind,
    JsonFields costs,
    String cost,
    String state,
    List<String> picture,
    Optional<String> input) {
  /** Why it is of interest, as JSON and as a table name that. */
  public enum Kind {
    HARDEST("hardestStart", "hardest start"),
    WRITABLE("writableStart", "hardest found that a file can hold"),
    FARTHEST("farthest", "farthest position");

    final String key;
    public final String label;

    Kind(String key, String label) {
      this.key = key;
      this.label = label;
    }
  }

  JsonFields fields() {
    JsonFields fields = new JsonFields().withAll(costs).with("state", state);
    return input.map(text -> fields.with("input", text)).orElse(fields);
  }
}
