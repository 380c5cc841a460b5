package breadth.cli.generate;

import breadth.cli.shell.Disk;
import breadth.cli.shell.Failure;
import breadth.puzzles.Puzzle;
import breadth.puzzles.generate.Inputs;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.generate.Suite;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.Format.Framing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A folder of numbered inputs and their answers. */
record SuiteFolder(Path folder, boolean overwrites) {
  /** Returns how many pairs it wrote. If any file is in the way, it writes none. */
  <B extends Board> int write(Puzzle<B> puzzle, Framing framing, long seed) {
    Suite suite = new Suite(puzzle.generator(), framing, seed);
    List<Supplier<List<Sketch>>> files = new ArrayList<>(suite.small());
    files.addAll(suite.large());
    for (int i = 0; i < files.size(); i++) {
      checkFree(path(i, "in"));
      checkFree(path(i, "ans"));
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw Failure.because("cannot make the folder " + folder);
    }
    for (int i = 0; i < files.size(); i++) {
      List<Sketch> boards = files.get(i).get();
      Disk.write(path(i, "in"), Inputs.file(puzzle.generator(), framing, boards));
      Disk.write(path(i, "ans"), answers(puzzle, boards));
    }
    return files.size();
  }

  private static <B extends Board> String answers(Puzzle<B> puzzle, List<Sketch> boards) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < boards.size(); i++) {
      B board = puzzle.read(boards.get(i));
      puzzle
          .frame(i + 1, board.title(), puzzle.answer(board))
          .forEach(line -> text.append(line).append('\n'));
    }
    return text.toString();
  }

  private Path path(int index, String extension) {
    return folder.resolve((index < 9 ? "0" : "") + (index + 1) + "." + extension);
  }

  private void checkFree(Path file) {
    if (!overwrites && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Failure.because(file + " exists; --force overwrites it");
    }
  }
}
