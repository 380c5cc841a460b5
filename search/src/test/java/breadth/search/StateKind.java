package breadth.search;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** One of the ways to hold states, applied to a {@link RandomGraph}'s numbered nodes. */
record StateKind<S>(
    String name,
    Function<RandomGraph, Search<S>> search,
    IntFunction<S> state,
    ToIntFunction<S> node) {
  /** Hash codes collide on purpose. */
  record Node(int number) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Node node && node.number == number;
    }

    @Override
    public int hashCode() {
      return number / 3;
    }
  }

  record Pair(int high, int low) {}

  /** Small ones are packed whole, and the others hashed. */
  record Nested(Pair pair, boolean odd) {
    Nested(int node) {
      this(new Pair((node / 8) << 14, node % 8 / 2), node % 2 == 1);
    }

    int node() {
      return (pair.high >> 14) * 8 + pair.low * 2 + (odd ? 1 : 0);
    }
  }

  static List<StateKind<?>> all() {
    return List.of(
        objects("records", Search::ofObjects, Nested::new, Nested::node),
        objects("objects", Search::ofObjects, Node::new, Node::number),
        objects(
            "keys",
            space -> Search.ofKeys(3, space),
            node -> new long[] {7, node % 2, node / 2},
            key -> (int) (key[1] + 2 * key[2])),
        longs("longs", -(1L << 40), (graph, space) -> Search.ofLongs(space)),
        longs("bytes", 1, (graph, space) -> Search.ofIndices(graph.size(), space)),
        longs("bits", 1, (graph, space) -> Search.ofIndices((1 << 22) + 1L + graph.size(), space)));
  }

  private static <S> StateKind<S> objects(
      String name, Function<Space<S>, Search<S>> of, IntFunction<S> state, ToIntFunction<S> node) {
    return new StateKind<>(
        name,
        graph ->
            of.apply(
                (from, moves) ->
                    graph
                        .edges
                        .get(node.applyAsInt(from))
                        .forEach(
                            edge ->
                                moves.add(
                                    edge.move(),
                                    state.apply(edge.to()),
                                    edge.cost(),
                                    edge.second()))),
        state,
        node);
  }

  private interface OfLongs {
    Search<Long> apply(RandomGraph graph, LongSpace space);
  }

  private static StateKind<Long> longs(String name, long scale, OfLongs of) {
    return new StateKind<>(
        name,
        graph ->
            of.apply(
                graph,
                (from, moves) ->
                    graph
                        .edges
                        .get((int) (from / scale))
                        .forEach(
                            edge ->
                                moves.add(
                                    edge.move(), edge.to() * scale, edge.cost(), edge.second()))),
        node -> node * scale,
        state -> (int) (state / scale));
  }

  Search<S> from(RandomGraph graph, List<Integer> starts) {
    return search.apply(graph).fromAll(starts.stream().map(state::apply).toList());
  }

  List<Integer> nodes(List<S> states) {
    return states.stream().map(node::applyAsInt).toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
