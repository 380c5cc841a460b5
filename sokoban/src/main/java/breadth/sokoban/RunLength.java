package breadth.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The shorthand of rows and routes: a number repeats the symbol, or the group in brackets, after
 * it. A few symbols can stand for gigabytes, so callers ask for the {@link #length} first.
 */
final class RunLength {
  /** Lengths are counted up to here, which is beyond any limit. */
  private static final long HUGE = Integer.MAX_VALUE;

  private static final long BROKEN = -1;

  private RunLength() {}

  private record Group(long start, long times) {}

  static boolean isSound(String text) {
    return isPlain(text) || measure(text, null) != BROKEN;
  }

  /** The length of what {@link #expand} gives. */
  static long length(String text) {
    long length = isPlain(text) ? text.length() : measure(text, null);
    return length == BROKEN ? text.length() : length;
  }

  /** The text written out, or as it is if its shorthand is broken. */
  static String expand(String text) {
    if (isPlain(text) || !isSound(text)) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    measure(text, plain);
    return plain.toString();
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if ((symbol >= '0' && symbol <= '9') || symbol == '(' || symbol == ')') {
        return false;
      }
    }
    return true;
  }

  /** Also writes the text out, if there is somewhere to write it. */
  private static long measure(String text, @Nullable StringBuilder plain) {
    Deque<Group> open = new ArrayDeque<>();
    long length = 0;
    long times = -1;
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol >= '0' && symbol <= '9') {
        times = Math.min(10 * Math.max(0, times) + (symbol - '0'), HUGE);
        continue;
      }
      if (times == 0 || (symbol == ')' && (open.isEmpty() || times > 0))) {
        return BROKEN;
      }
      Group group = symbol == ')' ? open.pop() : new Group(length, Math.max(1, times));
      times = -1;
      if (symbol == '(') {
        open.push(group);
        continue;
      }
      long once = symbol == ')' ? length - group.start() : 1;
      length = Math.min(group.start() + once * group.times(), HUGE);
      if (plain != null) {
        plain.append(symbol == ')' ? "" : symbol);
        while (plain.length() < length) {
          plain.append(plain.charAt((int) (plain.length() - once)));
        }
      }
    }
    return open.isEmpty() && times < 0 ? length : BROKEN;
  }
}
