package breadth.sokoban;

import breadth.toolkit.read.Case;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.Lines;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads a whole collection at once, since a title may come after its level. */
final class CollectionReader implements CaseReader<Case<Warehouse>> {
  private final Lines file;
  private final List<Drawing> drawings;
  private final @Nullable TextCollection text;
  private int next;

  CollectionReader(Lines file) {
    this.file = file;
    String first = file.nextFilled();
    if (first == null) {
      throw file.error(1, 1, "an empty file", "a level");
    }
    file.unread(first);
    text = XmlCollection.begins(first) ? null : new TextCollection(file);
    drawings = text == null ? XmlCollection.read(file, first).drawings() : text.drawings();
    if (drawings.isEmpty()) {
      throw file.error(1, 1, "no level in the file", "rows of # . $ * @ + and spaces");
    }
  }

  @Override
  public OptionalInt count() {
    return OptionalInt.of(drawings.size());
  }

  @Override
  public @Nullable Case<Warehouse> next() {
    if (next == drawings.size()) {
      return null;
    }
    int index = next++;
    Case<Warehouse> level = drawings.get(index).level(file);
    List<String> saved = text == null ? List.of() : text.notes(index).solutions(level, file);
    return new Case<>(level.board().withSaved(saved), level.title(), level.parsedInput(), 0);
  }
}
