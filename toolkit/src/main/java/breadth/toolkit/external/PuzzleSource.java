package breadth.toolkit.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.load.PuzzleFile;

/** What a puzzle's rules were made from: a file's bytes, or the name of a built-in puzzle. */
public final class PuzzleSource {
  private static final int OLDEST_JAVA = 17;

  private final String name;
  final byte[] bytes;

  public PuzzleSource(String path, byte[] bytes) {
    name = path;
    this.bytes = bytes;
  }

  /** The name must tell a puzzle's measures apart. */
  public static PuzzleSource builtIn(String name) {
    return new PuzzleSource(name, name.getBytes(UTF_8));
  }

  /** The compiled file, for other machines. */
  byte[] classes() {
    if (!PuzzleFile.isFile(name)) {
      throw Packing.refusal("only a puzzle file can go to a cluster");
    }
    return name.endsWith(PuzzleFile.SUFFIX) ? PuzzleFile.classes(name, bytes, OLDEST_JAVA) : bytes;
  }
}
