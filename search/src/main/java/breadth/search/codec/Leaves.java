package breadth.search.codec;

import java.util.ArrayList;
import java.util.List;

/** What the shapes of one codec have in common, gathered while they are made. */
final class Leaves {
  /** The numbers that can use spare bits. */
  final List<NumberRange> ranges = new ArrayList<>();

  /** Whether some record's constructor may do more than keep its arguments. */
  boolean hasOwnConstructor;

  boolean hasList;
}
