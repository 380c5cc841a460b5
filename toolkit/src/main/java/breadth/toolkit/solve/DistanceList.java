package breadth.toolkit.solve;

/** An answer that is a distance for each of many things, in the order that they are printed. */
public interface DistanceList {
  int size();

  /** What the judge expects at this place. */
  String word(int place);

  /** False if that needs the judge's word for no distance. A wall needs none. */
  boolean isReached(int place);

  /** What stands there, as a verdict names it. */
  String name(int place);
}
