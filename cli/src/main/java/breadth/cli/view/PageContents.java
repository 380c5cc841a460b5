package breadth.cli.view;

import breadth.cli.shell.Console;
import breadth.cli.shell.Selection;
import breadth.cli.shell.Status;
import breadth.cli.view.Recorder.Recording;
import breadth.puzzle.art.Fields;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Words;
import breadth.toolkit.rules.Game;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The boards that go on one page, and notes on those that do not. */
final class PageContents {
  private static final int MOST_BOARDS = 200;
  private static final int MOST_MEGABYTES = 8;
  private static final int MOST_STOPPED = 3;

  static final String BUDGET =
      MOST_BOARDS + " boards, " + MOST_MEGABYTES + " MB or " + MOST_STOPPED + " stopped searches";

  private final String puzzle;
  private final String file;
  private final String compared;
  private final Console console;
  private final List<Recording> recordings = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private int stopped;
  private long bytes;
  private boolean anyRefused;

  /** The first board that did not fit, or 0. All after it are left out too. */
  private int firstLeftOut;

  PageContents(String puzzle, String file, String compared, Console console) {
    this.console = console;
    this.puzzle = puzzle;
    this.file = file;
    this.compared = compared;
  }

  void fill(Selection<Game<?, ?>> boards, Recorder recorder) {
    int last = 0;
    for (Game<?, ?> board = next(boards); board != null; board = next(boards)) {
      last = boards.number();
      if (firstLeftOut == 0 && !add(last, board, recorder)) {
        firstLeftOut = last;
      }
    }
    if (last == 0 && !anyRefused) {
      refuse(file + " has no boards to show.");
    } else if (firstLeftOut > 0) {
      note(
          "%s left out: a page holds at most %s. Pick one with --case, such as --case %d."
              .formatted(
                  firstLeftOut == last
                      ? "Board " + last + " is"
                      : "Boards " + firstLeftOut + " to " + last + " are",
                  BUDGET,
                  firstLeftOut));
    }
  }

  private <B> @Nullable B next(Selection<B> boards) {
    while (true) {
      try {
        return boards.next();
      } catch (InvalidLevel fault) {
        refuse("Board " + boards.number() + " is left out: " + fault.getMessage());
      }
    }
  }

  /** False if the page is full. The first board always fits. */
  private boolean add(int number, Game<?, ?> board, Recorder recorder) {
    if (recordings.size() == MOST_BOARDS || stopped == MOST_STOPPED) {
      return false;
    }
    Optional<Recording> recorded = recorder.record(number, board);
    if (recorded.isEmpty()) {
      refuse("Board " + number + " is left out: it has over " + Recorder.MOST_CELLS + " cells.");
      return true;
    }
    Recording recording = recorded.get();
    bytes += recording.parcel().length();
    if (bytes > MOST_MEGABYTES * 1_000_000L && !isEmpty()) {
      return false;
    }
    recordings.add(recording);
    if (recording.stop().isPresent()) {
      stopped++;
      console.say("Board " + number + " " + recording.stop().get() + ".");
    }
    return true;
  }

  private void refuse(String note) {
    anyRefused = true;
    note(note);
  }

  /** Says something on the page and on the terminal. */
  void note(String note) {
    console.say(Words.printable(note));
    notes.add(note);
  }

  boolean hasEveryBoard() {
    return firstLeftOut == 0 && !anyRefused;
  }

  boolean isEmpty() {
    return recordings.isEmpty();
  }

  /** The name of the script that draws the boards, of which there must be one. */
  String script() {
    return recordings.get(0).script();
  }

  int status() {
    return Status.of(anyRefused, stopped > 0);
  }

  /**
   * The table of contents, then each board. Pages get mailed, so files go without their folders.
   */
  List<String> parcels() {
    String name = new File(file).getName();
    Fields contents =
        new Fields()
            .with("puzzle", puzzle)
            .with("file", Words.printable(name))
            .with("compared", Words.printable(new File(compared).getName()))
            .with(
                "notes",
                notes.stream().map(note -> Words.printable(note.replace(file, name))).toList())
            .with("boards", recordings.stream().map(Recording::heading).toList());
    List<String> parcels = new ArrayList<>(List.of(Page.pack(contents)));
    recordings.forEach(recording -> parcels.add(recording.parcel()));
    return parcels;
  }
}
