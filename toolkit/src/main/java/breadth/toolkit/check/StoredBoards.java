package breadth.toolkit.check;

import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An input's boards, kept so that they can be read again with each invalid level in its place. */
public final class StoredBoards {
  private final List<CaseReader<Game<?, ?>>> boards = new ArrayList<>();
  private final OptionalInt count;

  /** Reads up to the board whose number is {@code last}. */
  public StoredBoards(CaseReader<Game<?, ?>> input, int last) {
    count = input.count();
    while (boards.size() < last) {
      try {
        Game<?, ?> game = input.next();
        if (game == null) {
          break;
        }
        boards.add(() -> game);
      } catch (InvalidLevel level) {
        boards.add(
            () -> {
              throw level;
            });
      }
    }
  }

  public CaseReader<Game<?, ?>> reader() {
    Iterator<CaseReader<Game<?, ?>>> rest = boards.iterator();
    return new CaseReader<>() {
      @Override
      public @Nullable Game<?, ?> next() {
        return rest.hasNext() ? rest.next().next() : null;
      }

      @Override
      public OptionalInt count() {
        return count;
      }
    };
  }
}
