package breadth.cli.generate;

import breadth.cli.shell.Failure;
import breadth.puzzle.Framing;
import breadth.puzzle.input.Sketch;
import breadth.search.Outcome;
import breadth.toolkit.files.Drafts;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.Suite;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.Result;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.Wording;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A folder of numbered inputs and their answers. */
public record SuiteFolder(Path folder, boolean overwrites) {
  /** Returns how many pairs it wrote. It writes all of them or none. */
  int write(Problem problem, Framing framing, long seed, Consumer<String> omitted) {
    Suite suite = new Suite(problem, framing, seed);
    List<Supplier<List<Sketch>>> files = new ArrayList<>(suite.small());
    files.addAll(suite.large());
    try (Drafts drafts = new Drafts(folder)) {
      for (int i = 0; i < files.size(); i++) {
        checkFree(folder.resolve(name(i, "in")));
        checkFree(folder.resolve(name(i, "ans")));
      }
      for (int i = 0; i < files.size(); i++) {
        List<Sketch> boards = files.get(i).get();
        drafts.add(name(i, "in"), Inputs.file(framing, boards));
        drafts.add(name(i, "ans"), answers(problem, boards));
      }
      drafts.commit();
    }
    suite.omissions().forEach(omitted);
    return files.size();
  }

  public static String answers(Problem problem, List<Sketch> boards) {
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (Sketch board : boards) {
      for (Game<?, ?> game : problem.read(board.text())) {
        Outcome<Result> outcome = Solver.result(game, problem.usualLimits(1));
        if (outcome instanceof Outcome.Stopped<Result> stop) {
          throw Failure.stopped("a generated board is too hard to answer: " + Wording.why(stop));
        }
        Wording.of(game, ++number, outcome).forEach(line -> text.append(line).append('\n'));
      }
    }
    return text.toString();
  }

  private String name(int index, String extension) {
    return (index < 9 ? "0" : "") + (index + 1) + "." + extension;
  }

  private void checkFree(Path file) {
    if (!overwrites && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Failure.because(file + " exists; --force overwrites it");
    }
  }
}
