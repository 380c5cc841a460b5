package breadth.disk.block;

/** A task calls it often, and before it writes. It throws to stop the search. */
public interface TaskMonitor {
  void check();

  void writing(long bytes);
}
