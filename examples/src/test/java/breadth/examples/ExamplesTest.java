package breadth.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import breadth.disk.ExternalSearch;
import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  private static final Path LAYERS =
      Path.of(System.getProperty("project.root"), "../shared/corpus/layers/layers.tsv");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "slide-3x2",
        "slide-4x2",
        "slide-3x3",
        "slide-5x2",
        "pancake-9",
        "cube222-htm",
        "hanoi4-10"
      })
  void layersAreThePublishedOnes(String space) throws IOException {
    assumeTrue(Files.exists(LAYERS), "no published layer counts at " + LAYERS);
    String[] row =
        Files.readAllLines(LAYERS).stream()
            .filter(line -> line.startsWith(space + "\t"))
            .findFirst()
            .orElseThrow()
            .split("\t", -1);
    assertThat(String.join(",", census(space).stream().map(layer -> "" + layer.size()).toList()))
        .isEqualTo(row[5]);
  }

  /** States and depths that are well known, for where the published layers are not at hand. */
  @ParameterizedTest
  @CsvSource({
    "slide-1x1,1,0",
    "slide-1x4,4,3",
    "slide-2x1,2,1",
    "slide-2x2,12,6",
    "slide-3x3,181440,31",
    "hanoi4-1,4,1",
    "hanoi4-5,1024,13",
    "pancake-1,1,0",
    "pancake-7,5040,8"
  })
  void totalsAndDepthsAreTheKnownOnes(String space, long total, int depth) {
    assertThat(census(space)).hasSize(depth + 1).last().extracting(Layer::total).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource({"2,3", "3,2", "2,4", "4,2", "3,3"})
  void packedAndNumberedSlidingPuzzlesAgree(int width, int height) {
    assertThat(new SlidingPuzzle(width, height).search().reversibleCensus())
        .isEqualTo(new NumberedSlidingPuzzle(width, height).search().census());
  }

  /** The largest numbered boards, as far as a test can go. */
  @ParameterizedTest
  @CsvSource({"7,2", "2,7", "5,3", "3,5"})
  void theyAgreeOnDiskToo(int width, int height, @TempDir Path folder) {
    Search<Long> numbered = new NumberedSlidingPuzzle(width, height).search().within(18);
    assertThat(ExternalSearch.onDisk(numbered, folder).keepingLastLayers().census())
        .isEqualTo(new SlidingPuzzle(width, height).search().within(18).census());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sliding 5 4",
        "sliding 3",
        "hanoi 32",
        "pancake 5 --depth",
        "pancake 5 --depth -1",
        "pancake 5 --disk --spark",
        "pancake 5 --disk a --disk b",
        "waffle 5"
      })
  void badCommandLinesAreRefused(String line) {
    assertThat(CensusRequest.parse(List.of(line.split(" ", -1)))).isEmpty();
  }

  @Test
  void cubeIsSolvedInTheFewestTurns() {
    Random random = new Random(1);
    for (int length = 0; length < 30; length++) {
      long cube = PocketCube.SOLVED;
      for (int i = 0; i < length; i++) {
        cube = PocketCube.turn(cube, random.nextInt(9));
      }
      Route<Long> route = PocketCube.solve(cube);
      if (length < 7) {
        assertThat(
                Search.ofLongs(PocketCube::moves)
                    .from(cube)
                    .costTo(PocketCube.SOLVED)
                    .orElseThrow())
            .isEqualTo(route.cost());
      }
      assertThat(route.cost()).isLessThanOrEqualTo(11);
      for (int turn : route.moves()) {
        cube = PocketCube.turn(cube, turn);
      }
      assertThat(cube).isEqualTo(PocketCube.SOLVED);
    }
  }

  private static List<Layer> census(String space) {
    int last = space.charAt(space.length() - 1) - '0';
    Outcome<List<Layer>> census;
    if (space.startsWith("slide")) {
      census = new NumberedSlidingPuzzle(space.charAt(6) - '0', last).search().parallel().census();
    } else if (space.startsWith("pancake")) {
      census = new Pancakes(last).search().parallel().census();
    } else if (space.startsWith("hanoi")) {
      census = new Hanoi(Integer.parseInt(space.substring(7))).search().parallel().census();
    } else {
      census = Search.ofLongs(PocketCube::moves).from(PocketCube.SOLVED).parallel().census();
    }
    return census.orElseThrow();
  }
}
