package breadth.puzzles;

import static breadth.puzzles.Fixtures.corpus;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Judges' data and published optima, read in place. */
class CorpusTest {
  @ParameterizedTest
  @ValueSource(strings = {"bloxorz", "matrix-distance", "pushing-boxes", "circuit", "nightmare"})
  void judgesFiles(String name) throws IOException {
    List<Path> inputs;
    try (Stream<Path> files = Files.list(corpus(name))) {
      inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
    }
    assertThat(inputs).isNotEmpty();
    for (Path input : inputs) {
      String expected = Files.readString(Path.of(input.toString().replaceAll("in$", "out")));
      for (boolean byKernel : List.of(true, false)) {
        String output = Fixtures.output(Fixtures.puzzle(name), lines(input), byKernel);
        assertThat(words(output).equals(words(expected))).as("%s", input).isTrue();
      }
    }
  }

  @Test
  void aFileThatIsCutShort() throws IOException {
    CaseReader<Game<?, ?>> boards =
        Fixtures.puzzle("nightmare").reader(lines(corpus("malformed/nightmare-truncated.in")));
    assertThat(Fixtures.answer(boards.next())).containsExactly("1");
    assertThat(Fixtures.answer(boards.next())).containsExactly("2");
    assertThatThrownBy(boards::next)
        .hasMessageContaining("found the end of the file, expected row");
  }

  @ParameterizedTest
  @CsvSource({"false,RIGHT", "true,OTHER_BEST"})
  void otherBestRoutes(boolean exact, Verdict.Kind expected) throws IOException {
    Problem puzzle = Fixtures.puzzle("pushing-boxes");
    Referee routes = new Referee(puzzle, lines(corpus("pushing-boxes/pushing1.other-optimal")));
    Strictness strictness = new Strictness(exact, false, Limits.defaults());
    OutputVerdict ruling =
        OutputVerdict.on(
            puzzle.reader(lines(corpus("pushing-boxes/pushing1.in"))), routes, strictness);
    assertThat(ruling.verdict().kind()).isEqualTo(expected);
  }

  @Test
  void bloxorzStages() throws IOException {
    Problem puzzle = Fixtures.puzzle("bloxorz");
    List<Game<?, ?>> stages = puzzle.reader(lines(corpus("bloxorz-levels/stages.txt"))).all();
    List<String[]> known = table("bloxorz-levels/stages.optimal.tsv");
    assertThat(stages).hasSameSizeAs(known);
    for (int i = 0; i < stages.size(); i++) {
      Analysis<?, ?> analysis =
          Analysis.of(puzzle, stages.get(i), false, Fixtures.NONE, new Incumbent());
      assertThat(Fixtures.answer(stages.get(i))).containsExactly(known.get(i)[1]);
      assertThat(analysis.facts().asMap().get(Analysis.STATES)).hasToString(known.get(i)[3]);
    }
  }

  @Test
  void bloxorzCornerRules() throws IOException {
    Path file = corpus("bloxorz-levels/corners.txt");
    List<String> known =
        Pattern.compile("; optimal (\\d+)")
            .matcher(Files.readString(file))
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(Fixtures.output(Fixtures.puzzle("bloxorz"), lines(file), true).lines())
        .hasSize(8)
        .isEqualTo(known);
  }

  @ParameterizedTest
  @CsvSource({"pushes-moves,2", "moves,3"})
  void sokobanTraps(String measure, int column) throws IOException {
    Problem puzzle = Fixtures.puzzle("sokoban " + measure);
    for (String[] trap : table("sokoban/traps/expected.tsv")) {
      CaseReader<Game<?, ?>> levels = puzzle.reader(lines(corpus("sokoban/traps/" + trap[0])));
      for (int skipped = 1; skipped < Integer.parseInt(trap[1]); skipped++) {
        levels.next();
      }
      if (trap[column].startsWith("invalid")) {
        assertThatThrownBy(levels::next).isInstanceOf(InvalidLevel.class);
      } else {
        String found =
            Fixtures.evidence(levels.next())
                .map(best -> best.get("pushes") + "/" + best.get("moves"))
                .orElse("unsolvable");
        assertThat(found).as(trap[0]).isEqualTo(trap[column]);
      }
    }
  }

  /** The hard levels are for the benchmark. */
  @ParameterizedTest
  @CsvSource({"pushes-moves,pushes,2", "pushes-moves,moves,3", "pushes,pushes,2", "moves,moves,4"})
  void easySokobanLevels(String measure, String field, int column) throws IOException {
    Problem puzzle = Fixtures.puzzle("sokoban " + measure);
    for (String name : List.of("Microban.txt", "Microban-II.txt", "boxoban-hard-000.txt")) {
      List<Game<?, ?>> levels = puzzle.reader(lines(corpus("sokoban/" + name))).all();
      List<String[]> known =
          table("sokoban/optimal.tsv").stream()
              .filter(row -> row[0].equals(name))
              .limit(60)
              .toList();
      assertThat(known).hasSize(60);
      for (String[] row : known) {
        Map<String, Object> best =
            Fixtures.evidence(levels.get(Integer.parseInt(row[1]) - 1)).orElseThrow();
        if (!row[column].isEmpty() && row[5].equals("exact")) {
          assertThat(best.get(field)).as("%s %s", name, row[1]).hasToString(row[column]);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Microban.txt,155,1",
    "Microban-II.txt,135,1",
    "boxoban-hard-000.txt,1000,0",
    "YASGen.sok,28,YASGen 1",
    "Microban_01_Arranged.slc,3,Microban 101a",
    "xsokoban.xsb,90,"
  })
  void sokobanCollections(String name, int count, String firstTitle) throws IOException {
    List<Game<?, ?>> levels =
        Fixtures.puzzle("sokoban").reader(lines(corpus("sokoban/" + name))).all();
    assertThat(levels).hasSize(count);
    assertThat(levels.get(0).title().orElse(null)).isEqualTo(firstTitle);
  }

  private static Lines lines(Path file) throws IOException {
    return Lines.of(file.toString(), Files.readAllBytes(file));
  }

  private static List<String[]> table(String name) throws IOException {
    return Files.readAllLines(corpus(name)).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .toList();
  }

  private static String words(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
