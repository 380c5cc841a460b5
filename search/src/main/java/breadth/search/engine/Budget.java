package breadth.search.engine;

/** Holds one running search to its limits. A check that fails throws, which ends the search. */
public interface Budget {
  boolean allowsCost(long cost);

  /** Notes that every route below this cost has been ruled out, and checks the limit on cost. */
  void beginLayer(long cost);

  /** The limit on states. */
  long mostStates();

  void checkStates(long settled);

  /** Checks the time, and whether the search is cancelled. Any thread may call it. */
  void checkClock();

  /** Whether, after this many more states, it is time for {@link #checkMemory}. */
  boolean dueForMemoryCheck(long states);

  /** Checks the size of the tables, and how full the heap is. */
  void checkMemory(long tableBytes);

  /** Checks a table's size before it is made, so that a stop can say how much was needed. */
  void reserve(long tableBytes);

  /** What a table may spend on speed: too little to decide whether the search fits. */
  long spareBytes();

  /** A budget for more work on a finished search, which only time and memory can stop. */
  Budget forFollowUp();

  /** Notes which thread is asking, since a search may be handed to another. */
  void resume();

  /** What to throw when the heap or a table is full. */
  RuntimeException outOfMemory();

  /** Whether a check threw this, and not the user's code. */
  boolean isStop(Throwable thrown);
}
