package breadth.examples;

import breadth.search.Moves;
import breadth.search.Route;
import breadth.search.Search;

/** Measure 4 litres with a 3-litre jug and a 5-litre jug. */
public class WaterJugs {
  record Jugs(int small, int large) {}

  enum Move {
    FILL_SMALL,
    FILL_LARGE,
    EMPTY_SMALL,
    EMPTY_LARGE,
    POUR_INTO_LARGE,
    POUR_INTO_SMALL
  }

  static void moves(Jugs jugs, Moves<Jugs> moves) {
    int total = jugs.small() + jugs.large();
    moves.addNamed(Move.FILL_SMALL, new Jugs(3, jugs.large()));
    moves.addNamed(Move.FILL_LARGE, new Jugs(jugs.small(), 5));
    moves.addNamed(Move.EMPTY_SMALL, new Jugs(0, jugs.large()));
    moves.addNamed(Move.EMPTY_LARGE, new Jugs(jugs.small(), 0));
    moves.addNamed(Move.POUR_INTO_LARGE, new Jugs(Math.max(0, total - 5), Math.min(5, total)));
    moves.addNamed(Move.POUR_INTO_SMALL, new Jugs(Math.min(3, total), Math.max(0, total - 3)));
  }

  public static void main(String[] args) {
    Search<Jugs> search = Search.ofObjects(WaterJugs::moves).from(new Jugs(0, 0));
    Route<Jugs> route = search.routeToAny(jugs -> jugs.large() == 4).orElseThrow();
    System.out.println(route.moves(Move.class));
  }
}
