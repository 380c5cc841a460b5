package breadth.disk.block;

/** Hears of every block that is read or written, and throws to stop the search. */
public interface Monitor {
  void reading();

  void writing(long bytes);
}
