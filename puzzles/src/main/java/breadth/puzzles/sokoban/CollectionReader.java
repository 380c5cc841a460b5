package breadth.puzzles.sokoban;

import breadth.puzzle.input.Case;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Lines;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads a whole collection at once, since a title may come after its level. */
final class CollectionReader implements CaseReader<Case<Warehouse>> {
  private final Lines file;
  private final List<Drawing> drawings;
  private int next;

  CollectionReader(Lines file) {
    this.file = file;
    String first = file.nextFilled();
    if (first == null) {
      throw file.error(1, 1, "an empty file", "a level");
    }
    file.unread(first);
    boolean xml = first.strip().matches("<(\\?xml|SokobanLevels|!).*");
    drawings = xml ? XmlCollection.drawings(file, first) : new TextCollection(file).drawings();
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
    return next < drawings.size() ? drawings.get(next++).level(file) : null;
  }
}
