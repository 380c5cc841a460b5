package breadth.sokoban;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.sokoban.solver.Measure;
import breadth.toolkit.builtin.SaveFormat;
import breadth.toolkit.read.Lines;
import java.util.Locale;

/** Saves routes as SOK has it. */
record SokFormat(Measure measure) implements SaveFormat<Warehouse> {
  @Override
  public boolean holdsRoutes(String name, byte[] file) {
    String first = Lines.of(name, file).nextFilled();
    return first == null
        ? !name.toLowerCase(Locale.ROOT).endsWith(".slc")
        : !XmlCollection.begins(first);
  }

  @Override
  public byte[] toSaveFile(String name, byte[] input) {
    Lines file = Lines.of(name, input);
    String first = file.nextFilled();
    return first != null && XmlCollection.begins(first)
        ? XmlCollection.read(file, first).asSok().getBytes(UTF_8)
        : input;
  }

  @Override
  public SaveFile open(String name, byte[] file) {
    return new SokFile(name, file, measure);
  }

  @Override
  public String key(Warehouse level) {
    return level.key();
  }
}
