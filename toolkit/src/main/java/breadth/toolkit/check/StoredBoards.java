package breadth.toolkit.check;

import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.RulesFault;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An input's boards, kept so that they can be read again. A fault is thrown again in its place. */
public final class StoredBoards {
  private final CaseReader<Game<?, ?>> input;
  private final List<CaseReader<Game<?, ?>>> boards = new ArrayList<>();
  private final OptionalInt count;

  public StoredBoards(CaseReader<Game<?, ?>> input) {
    this.input = input;
    count = input.count();
  }

  private CaseReader<Game<?, ?>> readOne() {
    try {
      Game<?, ?> game = input.next();
      return () -> game;
    } catch (BadInput | RulesFault fault) {
      return () -> {
        throw fault;
      };
    }
  }

  /** Reads from the first board. The input itself is read only as far as some reader goes. */
  public CaseReader<Game<?, ?>> reader() {
    return new CaseReader<>() {
      private int index;

      @Override
      public @Nullable Game<?, ?> next() {
        if (index == boards.size()) {
          boards.add(readOne());
        }
        Game<?, ?> game = boards.get(index++).next();
        // Once the input has ended, it is not asked again.
        index -= game == null ? 1 : 0;
        return game;
      }

      @Override
      public OptionalInt count() {
        return count;
      }
    };
  }
}
