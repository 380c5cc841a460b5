package breadth.toolkit;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.toolkit.rules.Problem;
import java.util.List;

/** A puzzle whose board is any graph, so that one test can try every kind of cost and answer. */
public class Graph implements Puzzle<List<Graph.Edge>, Integer> {
  public static final int GOAL = 1;

  public record Edge(int from, int to, int cost, int second, String name) {}

  private final Answer answer;

  public Graph(Answer answer) {
    this.answer = answer;
  }

  @Override
  public Format<List<Edge>> input() {
    return Format.<List<Edge>>of(
            in -> {
              int nodes = in.count("N", 2, 50);
              return in.lines(
                  in.count("M", 0, 200),
                  () ->
                      new Edge(
                          in.number("U", 0, nodes - 1),
                          in.number("V", 0, nodes - 1),
                          in.number("COST", 0, 9),
                          in.number("SECOND", 0, 9),
                          in.word("NAME", 1, 5, "abAB12_").replace('_', ' ')));
            })
        .untilEnd();
  }

  /** From edges such as {@code "0 1 1 0 a"}, with commas between. */
  public static String board(String edges) {
    return edges.isEmpty()
        ? "9 0\n"
        : "9 " + edges.split(",", -1).length + "\n" + edges.replace(',', '\n') + "\n";
  }

  public Problem problem() {
    return new Problem("graph", this);
  }

  @Override
  public List<Integer> starts(List<Edge> edges) {
    return List.of(0);
  }

  @Override
  public void moves(List<Edge> edges, Integer node, MoveList<Integer> moves) {
    edges.stream()
        .filter(edge -> edge.from == node)
        .forEach(edge -> moves.add(edge.name, edge.to, edge.cost, edge.second));
  }

  @Override
  public boolean isGoal(List<Edge> edges, Integer node) {
    return node == GOAL;
  }

  @Override
  public Answer answer(List<Edge> edges) {
    return answer;
  }
}
