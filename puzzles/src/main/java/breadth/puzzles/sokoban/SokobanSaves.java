package breadth.puzzles.sokoban;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.puzzle.input.Case;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Lines;
import breadth.puzzle.override.OwnSaves;
import breadth.puzzles.sokoban.solver.Measure;
import java.util.Locale;

/** Reads collections, and saves routes in them as SOK has it. */
interface SokobanSaves extends OwnSaves<Warehouse, Position> {
  Measure measure();

  @Override
  default CaseReader<Case<Warehouse>> reader(Lines file) {
    return new CollectionReader(file);
  }

  @Override
  default boolean holdsRoutes(String name, byte[] file) {
    String first = Lines.of(name, file).nextFilled();
    return first == null
        ? !name.toLowerCase(Locale.ROOT).endsWith(".slc")
        : !XmlCollection.begins(first);
  }

  @Override
  default byte[] toSaveFile(String name, byte[] input) {
    Lines file = Lines.of(name, input);
    String first = file.nextFilled();
    return first != null && XmlCollection.begins(first)
        ? XmlCollection.read(file, first).asSok().getBytes(UTF_8)
        : input;
  }

  @Override
  default SaveFile open(String name, byte[] file) {
    return new SokFile(name, file, measure());
  }

  @Override
  default String key(Warehouse level) {
    return level.key();
  }
}
