package breadth.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * A random one-way graph, and naive answers about it. A price is a cost and a second cost in one.
 */
final class RandomGraph {
  static final long NEVER = Long.MAX_VALUE / 2;

  record Edge(int move, int to, int cost, int second) {
    long price() {
      return RandomGraph.price(cost, second);
    }
  }

  final List<List<Edge>> edges = new ArrayList<>();

  RandomGraph(int size) {
    for (int i = 0; i < size; i++) {
      edges.add(new ArrayList<>());
    }
  }

  static RandomGraph random(Random random, int size, int mostMoves, Costs costs) {
    RandomGraph graph = new RandomGraph(size);
    for (List<Edge> out : graph.edges) {
      for (int n = random.nextInt(mostMoves + 1); n > 0; n--) {
        int cost = costs == Costs.UNIT ? 1 : random.nextInt(costs == Costs.ANY ? 4 : 2);
        int second = costs == Costs.ANY ? random.nextInt(3) : 0;
        out.add(new Edge(10 + out.size(), random.nextInt(size), cost, second));
      }
    }
    return graph;
  }

  static long price(long cost, long second) {
    return (cost << 24) + second;
  }

  int size() {
    return edges.size();
  }

  RandomGraph reversed() {
    RandomGraph reversed = new RandomGraph(size());
    for (int from = 0; from < size(); from++) {
      for (Edge edge : edges.get(from)) {
        reversed.edges.get(edge.to).add(new Edge(edge.move, from, edge.cost, edge.second));
      }
    }
    return reversed;
  }

  RandomGraph bothWays() {
    RandomGraph both = reversed();
    for (int from = 0; from < size(); from++) {
      both.edges.get(from).addAll(edges.get(from));
    }
    return both;
  }

  /** Bellman and Ford's method, which shares nothing with the engine's. */
  long[] prices(List<Integer> starts) {
    long[] prices = new long[size()];
    Arrays.fill(prices, NEVER);
    starts.forEach(start -> prices[start] = 0);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int from = 0; from < size(); from++) {
        for (Edge edge : edges.get(from)) {
          if (prices[from] + edge.price() < prices[edge.to]) {
            prices[edge.to] = prices[from] + edge.price();
            changed = true;
          }
        }
      }
    }
    return prices;
  }

  /**
   * The moves of every path to the goal at this price that repeats no node, in dictionary order.
   */
  List<List<Integer>> paths(int from, int goal, long price, BitSet behind) {
    List<List<Integer>> paths = new ArrayList<>();
    if (from == goal && price == 0) {
      paths.add(new ArrayList<>());
    }
    behind.set(from);
    for (Edge edge : edges.get(from)) {
      if (edge.price() <= price && !behind.get(edge.to)) {
        for (List<Integer> rest : paths(edge.to, goal, price - edge.price(), behind)) {
          rest.add(0, edge.move);
          paths.add(rest);
        }
      }
    }
    behind.clear(from);
    return paths;
  }

  static BigInteger choose(int n, int k) {
    BigInteger ways = BigInteger.ONE;
    for (int i = 0; i < k; i++) {
      ways = ways.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1));
    }
    return ways;
  }
}
