package breadth.benchmarks;

import com.google.common.graph.Traverser;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/** The other libraries, each with its own breadth-first traversal. */
public enum Rival {
  /** Keeps no routes. */
  GUAVA {
    @Override
    <S> Supplier<Iterator<?>> prepare(S start, Function<S, List<S>> successors) {
      return () -> Traverser.<S>forGraph(successors::apply).breadthFirst(start).iterator();
    }
  },

  /** Needs the whole graph first. Building it is not timed. */
  JGRAPHT {
    @Override
    <S> Supplier<Iterator<?>> prepare(S start, Function<S, List<S>> successors) {
      Graph<S, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
      graph.addVertex(start);
      for (S state : Traverser.<S>forGraph(successors::apply).breadthFirst(start)) {
        for (S next : successors.apply(state)) {
          graph.addVertex(next);
          graph.addEdge(state, next);
        }
      }
      return () -> new BreadthFirstIterator<>(graph, start);
    }
  },

  HIPSTER {
    @Override
    <S> Supplier<Iterator<?>> prepare(S start, Function<S, List<S>> successors) {
      StateTransitionFunction<S> transitions =
          new StateTransitionFunction<>() {
            @Override
            public Iterable<S> successorsOf(S state) {
              return successors.apply(state);
            }
          };
      return () ->
          Hipster.createBreadthFirstSearch(
                  ProblemBuilder.create()
                      .initialState(start)
                      .defineProblemWithoutActions()
                      .useTransitionFunction(transitions)
                      .build())
              .iterator();
    }
  };

  abstract <S> Supplier<Iterator<?>> prepare(S start, Function<S, List<S>> successors);
}
