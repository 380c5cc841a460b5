package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An easy slip gets the right answer or an exception that names it, and never a false proof. */
class MistakesTest {
  @SuppressWarnings("ArrayRecordComponent")
  record Board(int[] cells) {}

  record Holder(Object inside) {}

  @SuppressWarnings({"ArrayRecordComponent", "EqualsHashCode", "overrides"})
  record HalfDone(int[] cells) {
    @Override
    public boolean equals(Object other) {
      return other instanceof HalfDone half && Arrays.equals(cells, half.cells);
    }
  }

  @SuppressWarnings({"EqualsHashCode", "overrides"})
  record Timed(int at, int time) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Timed timed && at == timed.at;
    }
  }

  static final class Plain {}

  @Test
  void anArrayAtAnyDepthIsRefused() {
    List<IntFunction<Object>> shapes =
        List.of(
            n -> new Board(new int[] {n}),
            n -> new HalfDone(new int[] {n}),
            n -> new Holder(new Holder(new Board(new int[] {n}))),
            n -> new Holder(n == 0 ? "none yet" : new long[n]),
            n -> List.of(Set.of(new char[n])),
            n -> Map.of(new byte[1], n),
            n -> Map.of(n, Optional.of(new byte[1])));
    for (IntFunction<Object> shape : shapes) {
      Search<Object> search = Search.ofObjects((state, moves) -> moves.add(shape.apply(1)));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> search.from(shape.apply(0)).costToAny(state -> false))
          .withMessageContaining("an array is equal only to itself");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Search.ofObjects((state, moves) -> {}).successors(shapes.get(0).apply(0)))
        .withMessageContaining("Board.cells");
  }

  @Test
  void freshStatesWithNoEqualsAreRefusedButFixedOnesAreNot() {
    Plain start = new Plain();
    Plain goal = new Plain();
    Search<Plain> fresh = Search.ofObjects((state, moves) -> moves.add(new Plain()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fresh.from(start).costTo(goal))
        .withMessageContaining("Plain needs an equals");
    Search<Plain> fixed = Search.ofObjects((state, moves) -> moves.add(goal));
    assertThat(fixed.from(start).costTo(goal).orElseThrow()).isOne();
  }

  @Test
  void aRecordWhoseHashCodeLagsBehindItsEqualsIsRefused() {
    Search<Timed> search =
        Search.ofObjects((state, moves) -> moves.add(new Timed(state.at + 1, state.time + 1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.from(new Timed(0, 0)).costTo(new Timed(500, 0)))
        .withMessageContaining("Timed needs a hashCode");
  }

  @Test
  void aStateThatIsChangedInPlaceIsRefused() {
    Space<List<Integer>> inPlace =
        (list, moves) -> {
          list.set(0, list.get(0) + 1);
          moves.add(list);
          list.set(0, list.get(0) - 1);
        };
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Search.ofObjects(inPlace).from(new ArrayList<>(List.of(0))).costTo(List.of(3)))
        .withMessageContaining("make a copy");
  }

  @ParameterizedTest
  @EnumSource
  @SuppressWarnings("deprecation")
  void twoIntsAreRefusedUnderAnyCosts(Costs costs) {
    List<Search<?>> searches =
        List.of(
            Search.<Integer>ofObjects((n, moves) -> moves.add(n + 1, 3)).from(0),
            Search.ofIndices(9, (n, moves) -> moves.add((int) n + 1, 3)).from(0L));
    for (Search<?> search : searches) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> search.costs(costs).costToAny(state -> false))
          .withMessageContainingAll("add(1, 3)", "add(move, next, cost)");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"ZERO_OR_ONE", "ANY"})
  void aCostInPlaceOfAStateIsRefused(Costs costs) {
    long cost = costs == Costs.ANY ? 3 : 1;
    Search<Long> objects =
        Search.<Long>ofObjects((n, moves) -> moves.add(n.intValue() + 1, cost))
            .costs(costs)
            .from(0L);
    Search<Long> indices =
        Search.ofIndices(9, (n, moves) -> moves.add((int) n + 1, cost)).costs(costs).from(0L);
    List<Runnable> questions =
        List.of(
            () -> objects.costTo(4L),
            () -> objects.routeTo(cost),
            () -> objects.bestRoutesToAny(n -> n == cost),
            objects::census,
            () -> indices.within(5).distances());
    for (Runnable question : questions) {
      assertThatIllegalArgumentException()
          .isThrownBy(question::run)
          .withMessageContaining("add(move, next, cost)");
    }
  }

  @ParameterizedTest
  @EnumSource
  void movesThatAllCostOneAreRightUnderAnyCosts(Costs costs) {
    List<Space<Integer>> spaces =
        List.of(
            (n, moves) -> moves.add(0, n + 1, 1),
            (n, moves) -> moves.add(n + 1),
            (n, moves) -> moves.addNamed("up", n + 1));
    for (Space<Integer> space : spaces) {
      assertThat(Search.ofObjects(space).costs(costs).from(0).costTo(1).orElseThrow()).isOne();
    }
    Search<String> words = Search.ofObjects((word, moves) -> moves.add(0, word + "a"));
    assertThat(words.costs(costs).from("").costTo("aa").orElseThrow()).isEqualTo(2);
  }

  @Test
  void oneWayRulesAreRefusedWhereMovesMustBeReversible() {
    Search<Integer> search =
        Search.ofObjects(
            (n, moves) -> {
              if (n < 200) {
                moves.add(n + 1);
                moves.add(n * 2);
              }
            });
    assertThatIllegalStateException()
        .isThrownBy(() -> search.from(1).meet(search.from(100)))
        .withMessageContaining("from 50 to 100 has no reverse");
    assertThatIllegalStateException()
        .isThrownBy(() -> search.from(1).reversibleCensus())
        .withMessageContaining("from 1 to 2 has no reverse");
  }

  /** A line of states, with one move that cannot be undone. */
  private static LongSpace lineWithChute(long length, long top, long bottom) {
    return (n, moves) -> {
      if (n > 0 && n < length) {
        moves.add(n - 1);
      }
      if (n < length - 1) {
        moves.add(n + 1);
      }
      if (n == top) {
        moves.add(bottom);
      }
    };
  }

  @ParameterizedTest
  @ValueSource(longs = {100, 490, 900})
  void aSingleOneWayMoveIsFoundByACensus(long bottom) {
    LongSpace space = lineWithChute(900, 501, bottom);
    Search<Long> search = Search.ofLongs(space).from(0L);
    for (Search<Long> part : List.of(search, search.within(503))) {
      assertThatIllegalStateException()
          .isThrownBy(part::reversibleCensus)
          .withMessageContaining("from 501 to " + bottom);
    }
    assertThat(Search.ofIndices(901, space).from(0L).reversibleCensus()).isEqualTo(search.census());
  }

  @Test
  void aOneWayMoveBetweenEqualHashCodesIsFoundByACensus() {
    Space<StateKind.Node> space =
        (node, moves) -> {
          int n = node.number();
          // The last state, 601, has the hash code of 600 and no move back to it.
          if (n > 0 && n <= 600) {
            moves.add(new StateKind.Node(n - 1));
          }
          if (n <= 600) {
            moves.add(new StateKind.Node(n + 1));
          }
        };
    assertThatIllegalStateException()
        .isThrownBy(Search.ofObjects(space).from(new StateKind.Node(0))::reversibleCensus)
        .withMessageContaining("from Node[number=600] to Node[number=601]");
  }

  @Test
  void aCensusThatDoesNotFitSaysWhatItNeeds() {
    Limits limits = Limits.defaults().maxBytes(1 << 20);
    LongSpace tree =
        (n, moves) -> {
          moves.add(2 * n);
          moves.add(2 * n + 1);
        };
    assertThatThrownBy(Search.ofIndices(1L << 32, tree).from(1L).limits(limits).census()::answer)
        .hasMessageContainingAll("at depth 0", "at least 1024 MB", "-Xmx");
    assertThatThrownBy(Search.ofLongs(tree).from(1L).limits(limits).census()::answer)
        .hasMessageContainingAll("at depth 15", "at least 2 MB", "maxBytes");
  }

  @Test
  void aCostThatIsStatedOnlyBeyondTheGoalIsNoMistake() {
    LongSpace mudAtFive =
        (n, moves) -> {
          if (n == 4) {
            moves.add(0, 5L, 7);
          } else {
            moves.add(0, n + 1);
          }
        };
    Search<Long> search = Search.ofLongs(mudAtFive).costs(Costs.ANY).from(0L);
    assertThat(search.costTo(2L).orElseThrow()).isEqualTo(2);
    assertThat(search.within(1).distances().orElseThrow().size()).isEqualTo(2);
  }

  record Walker(int at, Object bag) {}

  @Test
  void aPartWithNoEqualsIsRefusedHoweverLateItIsCopied() {
    Space<Walker> space =
        (walker, moves) -> {
          if (walker.at < 900) {
            moves.add(new Walker(walker.at + 1, walker.at == 600 ? new Plain() : walker.bag));
          }
        };
    Search<Walker> search = Search.ofObjects(space).from(new Walker(0, new Plain()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.costTo(new Walker(900, new Plain())))
        .withMessageContaining("Walker needs an equals");
  }

  @Test
  void aSharedPartThatIsChangedLateIsRefused() {
    List<String> bag = new ArrayList<>();
    Space<Walker> space =
        (walker, moves) -> {
          if (walker.at == 50) {
            bag.add("key");
          }
          moves.add(new Walker(walker.at + 1, bag));
        };
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Search.ofObjects(space).from(new Walker(0, bag)).costToAny(w -> w.at == 60))
        .withMessageContaining("make a copy");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void oneChangedStateAmongThousandsIsRefused(int threads) {
    Space<List<Integer>> space =
        (list, moves) -> {
          if (list.get(0) == 4321) {
            list.set(0, 4500);
          }
          moves.add(new ArrayList<>(List.of(list.get(0) + 1)));
        };
    Search<List<Integer>> search = Search.ofObjects(space).from(List.of(0)).threads(threads);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.costTo(List.of(9000)))
        .withMessageContaining("make a copy");
  }

  @SuppressWarnings("EqualsHashCode")
  record Town(String name, List<Town> roads) {
    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  @Test
  void aRecordKeepsAHashCodeThatLeavesOutACircularPart() {
    Town here = new Town("here", new ArrayList<>());
    Town there = new Town("there", List.of(here));
    here.roads.add(there);
    Search<Town> search = Search.ofObjects((town, moves) -> town.roads.forEach(moves::add));
    assertThat(search.from(here).costTo(there).orElseThrow()).isOne();
  }

  @Test
  void questionsAboutEveryStateIgnoreTheHeuristic() {
    Search<Long> line = Search.ofLongs((n, moves) -> moves.add(n + 1)).from(0L).within(5);
    Search<Long> guided = line.guidedBy(n -> n > 3 ? Search.DEAD_END : (int) (3 - n));
    assertThat(guided.distances().orElseThrow().to(5L)).hasValue(5);
    assertThat(guided.census()).isEqualTo(line.census());
    assertThat(guided.farthest()).isEqualTo(line.farthest());
    assertThat(guided.traverse()).hasSize(6);
    assertThat(guided.costTo(3L).orElseThrow()).isEqualTo(3);
    assertThatIllegalStateException()
        .isThrownBy(guided.frontier()::advance)
        .withMessageContaining("within");
  }

  @Test
  void movesFromTwoEnumsAreNotSpelled() {
    LongSpace space =
        (n, moves) -> {
          moves.addNamed(Costs.UNIT, n + 1);
          moves.addNamed(Limit.COST, n + 5);
        };
    Route<Long> route = Search.ofLongs(space).from(0L).routeTo(5L).orElseThrow();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> route.spell("abcdef"))
        .withMessageContaining("more than one enum");
  }

  @Test
  void aNullStateIsNamed() {
    Search<String> search = Search.<String>ofObjects((word, moves) -> moves.add(null)).from("");
    Search<Long> longs = Search.ofLongs((n, moves) -> {}).from(0L);
    List<Runnable> slips =
        List.of(
            search::census,
            () -> search.from(null),
            () -> search.routeTo(null),
            () -> longs.fromAll(Arrays.asList(1L, null)).census(),
            () -> longs.distances().orElseThrow().to(null));
    for (Runnable slip : slips) {
      assertThatNullPointerException().isThrownBy(slip::run).withMessageContaining("state is null");
    }
  }

  @ParameterizedTest
  @EnumSource
  void anIndexOutOfRangeIsNamed(Costs costs) {
    for (long size : List.of(10L, 1L << 23)) {
      for (long next : List.of(-1L, size, 1L << 32)) {
        Search<Long> search =
            Search.ofIndices(size, (n, moves) -> moves.add(next)).costs(costs).from(0L);
        for (Runnable question :
            List.<Runnable>of(
                () -> search.costTo(1L), search::census, () -> search.successors(0L))) {
          assertThatIndexOutOfBoundsException()
              .isThrownBy(question::run)
              .withMessageContainingAll("state " + next, "from 0 to " + (size - 1));
        }
      }
    }
  }

  @Test
  void lettersThatDoNotMatchTheMovesAreRefused() {
    LongSpace line =
        (n, moves) -> {
          if (n > 0) {
            moves.add(n - 1);
          }
          moves.add(n + 1);
        };
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Search.ofLongs(line).from(0L).routeTo(2L).orElseThrow().spell("LR"))
        .withMessageContaining("the state 0 lists only 1");
    Route<Long> clear = Search.ofLongs(line).from(5L).routeTo(7L).orElseThrow();
    assertThat(clear.spell("LR")).isEqualTo("RR");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> clear.spell("L"))
        .withMessageContaining("move number 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> clear.moves(String.class))
        .withMessageContaining("addNamed");
  }

  @Test
  void aStateThatIsChangedIsRefusedByEveryQuestion() {
    Space<List<Integer>> space =
        (list, moves) -> {
          int n = list.get(0);
          if (n == 9) {
            list.add(0);
          }
          moves.add(new ArrayList<>(List.of(Math.min(30, n + 1))));
          moves.add(new ArrayList<>(List.of(Math.max(0, n - 1))));
        };
    Search<List<Integer>> search = Search.ofObjects(space).from(List.of(0));
    Search<List<Integer>> far = search.fromAll(List.of(List.of(25), List.of(26)));
    List<Runnable> questions =
        List.of(
            search.within(10)::census,
            () -> search.bestRoutesToAny(list -> list.get(0) == 10),
            () -> search.meetUnchecked(search.from(List.of(10))),
            () -> far.meetUnchecked(search));
    for (Runnable question : questions) {
      assertThatIllegalArgumentException().isThrownBy(question::run).withMessageContaining("copy");
    }
  }

  @Test
  void aOneWayMoveThatWouldMakeACensusEndlessIsFound() {
    // The chute leads back to the start, so the count goes round until its sample meets the chute.
    Search<Long> search = Search.ofLongs((n, moves) -> lineWithChute(300, 299, 0).moves(n, moves));
    assertThatIllegalStateException()
        .isThrownBy(search.from(0L)::reversibleCensus)
        .withMessageContaining("from 299 to 0");
  }

  @Test
  void aCensusOfReversibleMovesListsEachAboutOnce() {
    int[] calls = {0};
    LongSpace line = lineWithChute(3000, -1, 0);
    Search<Long> search =
        Search.ofLongs(
            (n, moves) -> {
              calls[0]++;
              line.moves(n, moves);
            });
    assertThat(search.from(1500L).within(1200).reversibleCensus().orElseThrow()).hasSize(1201);
    assertThat(calls[0]).isBetween(3000, 3400);
  }
}
