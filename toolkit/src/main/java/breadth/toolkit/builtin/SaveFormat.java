package breadth.toolkit.builtin;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a puzzle's players keep their solutions under the levels of a collection. */
public interface SaveFormat<B> {
  /** How much is proved of a level and its best known route, under the puzzle's measure. */
  enum Proved {
    NOTHING,
    FIRST_COST,
    BEST,
    IMPOSSIBLE
  }

  /** What there is to save of a level. The route wins, and is spelled as the answer has it. */
  record Finding(Optional<String> route, Proved proved) {}

  /** The contents of a collection. Its levels count from 0. */
  interface SaveFile {
    /** For each level, a text that only the same level has, however it is drawn. */
    List<String> keys();

    /** The routes under a level, legal or not. */
    List<String> routes(int level);

    /** What the level's notes say was proved, if this is the best route that is known. */
    Proved proved(int level, Optional<String> route);

    byte[] bytes();

    /** The same bytes, with lines added for whatever is new in these findings. */
    SaveFile with(Map<Integer, Finding> findings);
  }

  /** Whether a file with this name and these contents, if any, is of a kind that holds routes. */
  boolean holdsRoutes(String name, byte[] file);

  /** An input's levels in a file that holds routes: the very same bytes, if they can. */
  byte[] toSaveFile(String name, byte[] input);

  SaveFile open(String name, byte[] file);

  /** A level's entry in {@link SaveFile#keys}. */
  String key(B board);
}
