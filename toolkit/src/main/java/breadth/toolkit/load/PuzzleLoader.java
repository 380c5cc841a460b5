package breadth.toolkit.load;

import breadth.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Defines a puzzle file's classes from memory. */
final class PuzzleLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  PuzzleLoader(Map<String, byte[]> classes) {
    super(PuzzleFile.LOADER, Puzzle.class.getClassLoader());
    this.classes = classes;
    setDefaultAssertionStatus(true);
  }

  /** One of the file's own, not yet initialized. */
  Class<?> load(String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The file's classes come first, since asking the parent would search every jar for them. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
  }

  /** The library reads a record's class file, to see whether it has an equals of its own. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] code = classes.get(name.replace(".class", "").replace('/', '.'));
    return code == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(code);
  }
}
