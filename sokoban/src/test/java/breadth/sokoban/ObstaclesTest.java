package breadth.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Search;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObstaclesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          '#####|#$@.#|#####' => The box at [2, 2] is in a corner, and not on a goal.
          '######|# $$ #|#@.. #|######' => The boxes at [2, 3] and [2, 4] are not on goals, and are frozen: none can ever move.
          '######|# *$ #|#@ . #|######' => The box at [2, 4] is not on a goal, and is frozen against other boxes.
          '#####|# $ #|#@. #|#   #|#####' => The box at [2, 3] cannot be pushed to any goal.
          '#######|#.$ $ #|#@ .  #|#     #|#######' => No box can be pushed to the goal at [3, 4].
          '#######|#.$ $ #|#@.$. #|#     #|#######' => The boxes at [2, 3] and [2, 5] can reach only 1 goal between them.
          '#####|#@$.#|#####' => ''
          '########|##  .  #|#@$$.  #|##     #|########' => The player cannot push any box.
          '#######|#@.#$ #|#######' => Walls keep a box from every goal that is left for it.
          """)
  void theReasonIsNamed(String rows, String reason) {
    Warehouse level = Drawing.levelOf(List.of(rows.split("\\|", -1)));
    assertThat(Obstacles.of(level).orElse("")).isEqualTo(reason);
  }

  @Test
  void aLevelWithAReasonCannotBeWon() {
    Random random = new Random(1);
    Sokoban rules = new Sokoban();
    int winnable = 0;
    for (int round = 0; round < 3000; round++) {
      List<Character> cells = new ArrayList<>();
      String pieces =
          "@"
              + "$.".repeat(1 + random.nextInt(2))
              + "*".repeat(random.nextInt(2))
              + ".".repeat(random.nextInt(3))
              + "#".repeat(random.nextInt(4));
      "%-20s".formatted(pieces).chars().forEach(symbol -> cells.add((char) symbol));
      Collections.shuffle(cells, random);
      String inside = cells.stream().map(String::valueOf).collect(Collectors.joining());
      String rows = "#######\n" + inside.replaceAll(".{5}", "#$0#\n") + "#######";
      Warehouse level = Drawing.levelOf(rows.lines().toList());
      boolean wins =
          Search.<Position>ofObjects(
                  (at, moves) ->
                      rules.moves(level, at, (name, next, cost, second) -> moves.add(next)))
              .from(level.start())
              .costToAny(at -> rules.isGoal(level, at))
              .answer()
              .isPresent();
      if (wins) {
        winnable++;
        assertThat(Obstacles.of(level)).as(rows).isEmpty();
      }
    }
    assertThat(winnable).isGreaterThan(100);
  }
}
