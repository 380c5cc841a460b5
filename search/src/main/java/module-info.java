/** Exact shortest routes in any state space. Start at {@link breadth.search.Search}. */
@org.jspecify.annotations.NullMarked
module breadth.search {
  requires static org.jspecify;

  exports breadth.search;
}
