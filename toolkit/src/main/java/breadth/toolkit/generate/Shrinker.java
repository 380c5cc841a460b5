package breadth.toolkit.generate;

import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.Part;
import breadth.puzzle.input.Sketch;
import breadth.puzzle.override.Play;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;

/**
 * Makes a failing file smaller for as long as it still fails: fewer boards, then shorter lists and
 * sides, then simpler cells, numbers and words. Each kind of cut is tried in large pieces first.
 */
public final class Shrinker {
  private final Problem problem;
  private final Predicate<List<Sketch>> stillFails;
  private final BooleanSupplier hasTime;
  private final boolean keepsPromises;
  private final int leastBoards;
  private List<Sketch> boards;

  /**
   * How many smaller files have been kept, and how many had been when nothing more could be cut.
   */
  private int changes;

  private int stuckAt = -1;

  /** Only valid files are tried, and if this one keeps the judge's promises then so do they. */
  public Shrinker(
      Problem problem,
      List<Sketch> boards,
      Predicate<List<Sketch>> stillFails,
      BooleanSupplier hasTime) {
    this.problem = problem;
    this.boards = boards;
    this.stillFails = stillFails;
    this.hasTime = hasTime;
    keepsPromises =
        boards.stream()
            .allMatch(board -> problem.read(board.text()).stream().allMatch(Shrinker::isPromised));
    leastBoards = Math.max(1, Math.min(boards.size(), problem.framing().leastBoards()));
  }

  /** {@code suspect} is the place of the input that failed, from 1, or 0 if that is not known. */
  public List<Sketch> shrink(int suspect) {
    if (suspect > 0 && !keepFile(List.of(boards.get(suspect - 1)))) {
      keepFile(boards.subList(0, suspect));
    }
    shrinkUntilStuck();
    // Playing a move and simplifying a word could undo each other for ever, so this is done once.
    for (int i = 0; i < boards.size(); i++) {
      playOn(problem.read(boards.get(i).text()).get(0), i);
    }
    shrinkUntilStuck();
    return boards;
  }

  private void shrinkUntilStuck() {
    while (stuckAt != changes && hasTime.getAsBoolean()) {
      stuckAt = changes;
      cut(() -> boards.size(), (from, count) -> keepFile(without(from, count)));
      for (int i = 0; i < boards.size(); i++) {
        // Lists first, since each cut there saves the work on all that it held.
        for (boolean lists : List.of(true, false)) {
          List<Part> parts = boards.get(i).allParts();
          for (int place = 0; place < parts.size() && hasTime.getAsBoolean(); place++) {
            int before = changes;
            if (parts.get(place) instanceof Part.Items == lists) {
              new PartShrinker(i, place).shrink(parts.get(place));
            }
            parts = changes == before ? parts : boards.get(i).allParts();
          }
        }
      }
    }
  }

  /** A position that is a word has no parts to cut, but one nearer the goal is simpler. */
  private <S> void playOn(Game<?, S> game, int i) {
    if (game.sketch().allParts().stream().anyMatch(part -> part instanceof Part.Word)
        && game.answer().needsGoal()
        && Solver.route(game, Constraints.LIMITS)
            instanceof Outcome.Found<? extends RouteSolution<?, S>> found) {
      Play<S> play = found.value().play();
      boolean kept = false;
      for (int steps = play.moves().size(); steps > 0 && !kept && hasTime.getAsBoolean(); steps--) {
        kept =
            Restart.from(problem, game, play.after(steps))
                .map(later -> keep(i, List.of(later.sketch())))
                .orElse(false);
      }
    }
  }

  /** Cuts and simplifies the part at one place of one board. */
  private final class PartShrinker {
    private final int board;
    private final int place;

    PartShrinker(int board, int place) {
      this.board = board;
      this.place = place;
    }

    void shrink(Part part) {
      if (part instanceof Part.Rows) {
        shrinkGrid();
      } else if (part instanceof Part.Items) {
        // A list may be left empty, so it counts as one longer.
        cut(
            () -> items().items().size() + 1,
            (from, count) ->
                from + count <= items().items().size()
                    && keepCut(
                        Edits.without(items(), from, count),
                        List.of(items().items().size()),
                        from,
                        count));
      } else if (part instanceof Part.Numeral numeral
          && numeral.isCount()
          && Edits.hasIndices(boards.get(board), numeral.value())) {
        cut(
            this::number,
            (from, count) ->
                keep(
                    board,
                    List.of(
                        Edits.withoutIndices(boards.get(board), place, number(), from, count))));
      } else if (part instanceof Part.Numeral numeral) {
        shrinkNumber(numeral);
      } else if (part instanceof Part.Word word && !word.isPermutation()) {
        shrinkWord(word.alphabet());
      }
    }

    private void shrinkGrid() {
      cut(
          () -> grid().layers(),
          (from, count) ->
              keepCut(
                  GridCuts.withoutLayers(grid(), from, count),
                  List.of(grid().layers()),
                  from,
                  count));
      cut(
          () -> grid().height(),
          (from, count) ->
              keepCut(
                  GridCuts.withoutRows(grid(), from, count),
                  List.of(grid().height()),
                  from,
                  count));
      cut(
          () -> grid().width(),
          (from, count) ->
              keepCut(
                  GridCuts.withoutColumns(grid(), from, count),
                  List.of(grid().width()),
                  from,
                  count));
      // A square grid, or an answer that hangs on rows + columns, lets neither go alone.
      cut(
          () -> Math.min(grid().height(), grid().width()),
          (from, count) ->
              keepCut(
                  GridCuts.withoutRows(GridCuts.withoutColumns(grid(), from, count), from, count),
                  List.of(grid().height(), grid().width()),
                  from,
                  count));
      String optional = grid().legend().optional();
      for (int i = 0; i < optional.length(); i++) {
        if (!keepPart(GridCuts.withoutPieces(grid(), optional.substring(i)))) {
          keepPart(GridCuts.withoutPieces(grid(), optional.substring(i, i + 1)));
        }
      }
      int cells = grid().lines().size() * grid().width();
      for (int count = cells; count > 0 && hasTime.getAsBoolean(); count /= 2) {
        for (int from = 0; from < cells && hasTime.getAsBoolean(); from += count) {
          keepPart(GridCuts.cleared(grid(), from, count));
        }
      }
    }

    /** Towards 0, by the whole way, half of it, and so on. */
    private void shrinkNumber(Part.Numeral numeral) {
      long simplest = Math.max(numeral.least(), Math.min(numeral.most(), 0));
      long value = numeral.value();
      for (long stride = value - simplest; stride != 0 && hasTime.getAsBoolean(); stride /= 2) {
        if (Math.abs(stride) <= Math.abs(value - simplest)
            && keepPart(numeral.with((int) (value - stride)))) {
          value -= stride;
        }
      }
    }

    private void shrinkWord(String alphabet) {
      cut(
          () -> word().length(),
          (from, count) ->
              keepCut(
                  new Part.Word(
                      word().substring(0, from) + word().substring(from + count), alphabet, false),
                  List.of(word().length()),
                  from,
                  count));
      char plain = alphabet.charAt(0);
      for (int i = 0; i < word().length() && hasTime.getAsBoolean(); i++) {
        if (!keepPart(new Part.Word(word().replace(word().charAt(i), plain), alphabet, false))) {
          keepPart(
              new Part.Word(
                  word().substring(0, i) + plain + word().substring(i + 1), alphabet, false));
        }
      }
    }

    private Part part() {
      return boards.get(board).allParts().get(place);
    }

    private Part.Rows grid() {
      return (Part.Rows) part();
    }

    private Part.Items items() {
      return (Part.Items) part();
    }

    private int number() {
      return ((Part.Numeral) part()).value();
    }

    private String word() {
      return ((Part.Word) part()).text();
    }

    private boolean keepPart(Part part) {
      return !part.equals(part())
          && keep(board, List.of(Edits.replace(boards.get(board), place, part)));
    }

    private boolean keepCut(Part shorter, List<Integer> lengths, int from, int count) {
      return keep(board, Edits.cut(boards.get(board), place, shorter, lengths, from, count));
    }
  }

  private interface Cut {
    /** False if the file did not fail without that run. */
    boolean remove(int from, int count);
  }

  /** Removes runs of half the length, a quarter, and so on down to 3, 2 and 1, but never all. */
  private void cut(IntSupplier length, Cut cut) {
    for (int count = length.getAsInt() / 2;
        count > 0;
        count = count > 6 ? count / 2 : Math.min(3, count - 1)) {
      int stride = count <= 3 ? 1 : count;
      for (int from = 0;
          from + count <= length.getAsInt()
              && count < length.getAsInt()
              && hasTime.getAsBoolean(); ) {
        if (!cut.remove(from, count)) {
          from += stride;
        }
      }
    }
  }

  /** Tries the first of these versions of a board that is valid. */
  private boolean keep(int i, List<Sketch> versions) {
    Optional<Sketch> valid =
        versions.stream().flatMap(version -> reread(version).stream()).findFirst();
    List<Sketch> changed = new ArrayList<>(boards);
    valid.ifPresent(board -> changed.set(i, board));
    return valid.isPresent() && keepFile(changed);
  }

  /** With the ranges that now hold. Empty unless it is one board that reads as it was meant. */
  private Optional<Sketch> reread(Sketch version) {
    try {
      List<Game<?, ?>> games = problem.read(version.text());
      boolean isValid =
          !games.isEmpty()
              && kinds(games.get(0).sketch()).equals(kinds(version))
              && (!keepsPromises || games.stream().allMatch(Shrinker::isPromised));
      return isValid ? Optional.of(games.get(0).sketch()) : Optional.empty();
    } catch (BadInput invalid) {
      return Optional.empty();
    }
  }

  private static List<Class<?>> kinds(Sketch sketch) {
    return sketch.allParts().stream().<Class<?>>map(Part::getClass).toList();
  }

  private static boolean isPromised(Game<?, ?> game) {
    return Constraints.broken(game).isEmpty();
  }

  private boolean keepFile(List<Sketch> smaller) {
    boolean kept = smaller.size() >= leastBoards && stillFails.test(smaller);
    if (kept) {
      boards = smaller;
      changes++;
    }
    return kept;
  }

  private List<Sketch> without(int from, int count) {
    List<Sketch> rest = new ArrayList<>(boards);
    rest.subList(from, from + count).clear();
    return rest;
  }
}
