package breadth.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbered nodes, and the edges between them. A graph never changes. Usually it comes from the
 * input: see {@link Input#graph}.
 *
 * <pre>{@code
 * for (Graph.Edge road : graph.from(city)) {
 *   moves.add("" + road.to(), road.to(), road.cost());
 * }
 * }</pre>
 */
@SuppressWarnings("exports") // JSpecify is for our checks, and no client needs it.
public final class Graph {
  /** An edge between two nodes, which have the numbers that the input gives them. */
  public record Edge(int from, int to, int cost) {}

  private final int first;
  private final List<Edge> edges;
  private final List<List<Edge>> leaving = new ArrayList<>();

  /**
   * Makes a graph with this many nodes. The format says how they are numbered, and whether edges
   * are directed.
   */
  public Graph(int nodes, List<Edge> edges, Edges format) {
    first = format.firstNode();
    this.edges = List.copyOf(edges);
    for (int node = 0; node < nodes; node++) {
      leaving.add(new ArrayList<>(0));
    }
    for (Edge edge : edges) {
      leaving.get(edge.from - first).add(edge);
      if (!format.isDirected() && edge.from != edge.to) {
        leaving.get(edge.to - first).add(new Edge(edge.to, edge.from, edge.cost));
      }
    }
  }

  /** The number of nodes. */
  public int size() {
    return leaving.size();
  }

  /** Lists the nodes in order. */
  public List<Integer> nodes() {
    return IntStream.range(first, first + size()).boxed().toList();
  }

  /** Lists the edges as the input has them. */
  public List<Edge> edges() {
    return edges;
  }

  /** Lists the edges that leave a node. An undirected edge is turned so that it begins there. */
  public List<Edge> from(int node) {
    return Collections.unmodifiableList(leaving.get(node - first));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Graph graph && first == graph.first && leaving.equals(graph.leaving);
  }

  @Override
  public int hashCode() {
    return 31 * size() + edges.size();
  }
}
