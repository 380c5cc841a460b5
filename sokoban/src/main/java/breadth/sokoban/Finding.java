package breadth.sokoban;

import java.util.Optional;

/** What there is to save of a level: its best known route, which wins, and what is proved. */
record Finding(Optional<String> route, Proved proved) {
  /** How much is proved of a level and that route, under the measure in use. */
  enum Proved {
    NOTHING,
    FIRST_COST,
    BEST,
    IMPOSSIBLE
  }
}
