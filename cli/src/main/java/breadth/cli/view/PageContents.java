package breadth.cli.view;

import breadth.cli.shell.Console;
import breadth.cli.shell.Selection;
import breadth.cli.shell.Status;
import breadth.cli.view.Recorder.Judged;
import breadth.cli.view.Recorder.Recording;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.viewer.Page;
import java.io.File;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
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
  private final Map<Integer, Recording> recordings = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();
  private Optional<JsonFields> fault = Optional.empty();
  private int stopped;
  private long bytes;
  private boolean anyRefused;

  PageContents(String puzzle, String file, String compared, Console console) {
    this.console = console;
    this.puzzle = puzzle;
    this.file = file;
    this.compared = compared;
  }

  /** Judges every board, and records as many as fit: the wrongly answered ones first. */
  void fill(Selection<Game<?, ?>> boards, Recorder recorder) {
    NavigableSet<Judged<?>> waiting =
        new TreeSet<>(
            Comparator.<Judged<?>, Grade>comparing(Judged::grade).thenComparingInt(Judged::number));
    BitSet leftOut = new BitSet();
    BitSet wrong = new BitSet();
    for (Game<?, ?> game = next(boards, recorder); game != null; game = next(boards, recorder)) {
      Judged<?> board = recorder.judge(boards.number(), game);
      wrong.set(board.number(), board.grade() == Grade.WRONG);
      if (board.isTooLarge()) {
        refuse(
            "Board %d is left out: it has over %d cells."
                .formatted(board.number(), Recorder.MOST_CELLS));
        continue;
      }
      leftOut.set(board.number());
      waiting.add(board);
      if (waiting.size() > MOST_BOARDS) {
        waiting.pollLast();
      }
    }
    recorder.compared().ifPresent(ComparedOutput::finish);
    List<Judged<?>> early = List.copyOf(waiting);
    waiting.clear();
    early.forEach(board -> waiting.add(recorder.revised(board)));
    if (waiting.isEmpty() && !anyRefused) {
      refuse(file + " has no boards to show.");
    }
    for (Judged<?> board : waiting) {
      if (stopped == MOST_STOPPED || !add(board.number(), recorder.record(board))) {
        break;
      }
      leftOut.clear(board.number());
    }
    if (!leftOut.isEmpty()) {
      wrong.and(leftOut);
      noteLeftOut(leftOut, wrong);
    }
  }

  private <B> @Nullable B next(Selection<B> boards, Recorder recorder) {
    while (true) {
      try {
        return boards.next();
      } catch (InvalidLevel invalid) {
        String fault = String.valueOf(invalid.getMessage());
        recorder.compared().ifPresent(output -> output.passInvalid(boards.number(), invalid));
        anyRefused = true;
        console.say(Words.printable("Board " + boards.number() + " is invalid: " + fault));
        recordings.put(
            boards.number(),
            Recorder.invalid(boards.number(), invalid.title(), withoutFolders(fault)));
      }
    }
  }

  /** False if the page is full. The first board always fits. */
  private boolean add(int number, Recording recording) {
    if (!isEmpty() && bytes + recording.parcel().length() > MOST_MEGABYTES * 1_000_000L) {
      return false;
    }
    bytes += recording.parcel().length();
    recordings.put(number, recording);
    if (recording.stop().isPresent()) {
      stopped++;
      console.say("Board " + number + " " + recording.stop().get() + ".");
    }
    return true;
  }

  private void noteLeftOut(BitSet leftOut, BitSet wrong) {
    int first = leftOut.nextSetBit(0);
    int last = leftOut.length() - 1;
    String which =
        first == last
            ? "Board %d is".formatted(first)
            : leftOut.nextClearBit(first) > last
                ? "Boards %d to %d are".formatted(first, last)
                : "%d of boards %d to %d are".formatted(leftOut.cardinality(), first, last);
    note(
        "%s left out%s: a page holds at most %s. Pick one with --case, such as --case %d."
            .formatted(
                which,
                wrong.isEmpty() ? "" : ", with " + Words.count(wrong.cardinality(), "wrong answer"),
                BUDGET,
                wrong.isEmpty() ? first : wrong.nextSetBit(0)));
  }

  private void refuse(String note) {
    anyRefused = true;
    note(note);
  }

  /** Says something on the page and on the terminal. */
  private void note(String note) {
    console.say(Words.printable(note));
    notes.add(note);
  }

  /** The same for the compared output's first fault. Its board is 0 if it is no one board's. */
  void fault(int board, String words) {
    console.say(Words.printable(words));
    fault =
        Optional.of(
            new JsonFields()
                .with("board", board)
                .with("words", Words.printable(withoutFolders(words))));
  }

  /** Whether there is no board to watch. */
  boolean isEmpty() {
    return bytes == 0;
  }

  int status() {
    return Status.of(anyRefused, stopped > 0);
  }

  /** The table of contents, then each board. */
  List<String> parcels() {
    JsonFields contents =
        new JsonFields()
            .with("puzzle", puzzle)
            .with("file", Words.printable(new File(file).getName()))
            .with("compared", Words.printable(new File(compared).getName()))
            .with("notes", notes.stream().map(this::withoutFolders).map(Words::printable).toList())
            .with("boards", recordings.values().stream().map(Recording::heading).toList());
    fault.ifPresent(first -> contents.with("fault", first));
    List<String> parcels = new ArrayList<>(List.of(Page.pack(contents)));
    recordings.values().forEach(recording -> parcels.add(recording.parcel()));
    return parcels;
  }

  /** Pages get mailed, so they name files without their folders. */
  private String withoutFolders(String text) {
    return text.replace(file, new File(file).getName())
        .replace(compared, new File(compared).getName());
  }
}
