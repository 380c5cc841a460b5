package breadth.toolkit;

import breadth.puzzle.Answer;
import breadth.puzzle.Edges;
import breadth.puzzle.Format;
import breadth.puzzle.Graph;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.toolkit.rules.Problem;
import java.util.List;

/** The cheapest way from the first node of a graph to the last. */
public record Roads(Edges format, int mostNodes) implements Puzzle<Graph, Integer> {
  public Problem problem() {
    return new Problem("roads", this);
  }

  @Override
  public Format<Graph> input() {
    return Format.of(
        in -> {
          int nodes = in.count("N", 2, mostNodes);
          return in.graph(
              nodes, format.isTree() ? nodes - 1 : in.count("M", 1, 2 * mostNodes), format);
        });
  }

  @Override
  public List<Integer> starts(Graph graph) {
    return List.of(format.firstNode());
  }

  @Override
  public void moves(Graph graph, Integer node, MoveList<Integer> moves) {
    graph.from(node).forEach(edge -> moves.add("" + edge.to(), edge.to(), edge.cost()));
  }

  @Override
  public boolean isGoal(Graph graph, Integer node) {
    return node == format.firstNode() + graph.size() - 1;
  }

  @Override
  public Answer answer(Graph graph) {
    return Answer.cost().orElse("-1");
  }
}
