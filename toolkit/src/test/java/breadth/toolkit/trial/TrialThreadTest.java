package breadth.toolkit.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Direction;
import breadth.puzzle.MoveList;
import breadth.toolkit.Graph;
import breadth.toolkit.rules.Line;
import breadth.toolkit.rules.RulesFault;
import breadth.toolkit.rules.Trust;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The puzzles here are top-level classes, so that each can be loaded again by itself. */
class TrialThreadTest {
  private static Trust tryOut(Class<?> puzzle) throws IOException {
    try (InputStream code = puzzle.getResourceAsStream(puzzle.getSimpleName() + ".class")) {
      return TrialThread.run(
          puzzle.getName(), Map.of(puzzle.getName(), code.readAllBytes()), TrialThreadTest::loader);
    }
  }

  private static Function<String, Class<?>> loader(Map<String, byte[]> classes) {
    Map<String, Class<?>> defined = new HashMap<>();
    new ClassLoader(TrialThreadTest.class.getClassLoader()) {
      void defineAll() {
        classes.forEach((name, code) -> defined.put(name, defineClass(name, code, 0, code.length)));
      }
    }.defineAll();
    return defined::get;
  }

  @Test
  void whatAPuzzlePrintsInItsTrialIsDropped() throws IOException {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream recorder = new PrintStream(printed, true, StandardCharsets.UTF_8);
    System.setOut(recorder);
    System.setErr(recorder);
    try {
      assertThat(tryOut(NoisyLine.class)).isEqualTo(Trust.TRIED);
      assertThat(List.of(System.out, System.err)).containsOnly(recorder);
      assertThat(printed.size()).isZero();
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {MapOrderLine.class, EnumOrderLine.class, CopiedSetLine.class})
  void movesInAnOrderThatDiffersBetweenRunsAreRefused(Class<?> puzzle) {
    assertThatThrownBy(() -> tryOut(puzzle))
        .hasMessageContaining("one fixed order")
        .isInstanceOfSatisfying(
            RulesFault.class, fault -> assertThat(fault.when()).startsWith("on a board"));
  }

  @Test
  void aClassThatCannotBeMadeIsLeftForTheRealRunToReport() throws IOException {
    assertThat(tryOut(Graph.class)).isEqualTo(Trust.UNTRIED);
  }

  @Test
  void onlyCollectionsWhoseOrderDiffersBetweenRunsAreReversed() {
    for (Set<?> unsteady : List.of(Set.of(1, 2, 3), new HashSet<>(Direction.FOUR))) {
      List<Object> reversed = new ArrayList<>(unsteady);
      Collections.reverse(reversed);
      assertThat(new ArrayList<Object>(ReversedOrder.of(unsteady))).isEqualTo(reversed);
    }
    for (Set<?> steady :
        List.of(
            new HashSet<>(), new HashSet<>(List.of("a")), new LinkedHashSet<>(Direction.FOUR))) {
      assertThat(ReversedOrder.of(steady)).isSameAs(steady);
    }
    Map<String, Integer> byName = new HashMap<>(Map.of("a", 1));
    assertThat(ReversedOrder.of(byName)).isSameAs(byName);
  }
}

class CopiedSetLine extends Line {
  @Override
  public void moves(Integer end, Object at, MoveList<Object> moves) {
    List.copyOf(Set.of("a", "b")).forEach(name -> moves.add(name, end));
  }
}

class NoisyLine extends Line {
  @Override
  public Answer answer(Integer end) {
    System.out.print("out");
    System.err.print("err");
    return Answer.cost();
  }
}

class MapOrderLine extends Line {
  @Override
  public void moves(Integer end, Object at, MoveList<Object> moves) {
    Map.of("a", 1, "b", 2).forEach(moves::add);
  }
}

class EnumOrderLine extends Line {
  @Override
  public void moves(Integer end, Object at, MoveList<Object> moves) {
    Set<Direction> ways = new HashSet<>(Direction.FOUR);
    for (Direction way : ways) {
      moves.add(way.letter(), end);
    }
  }
}
