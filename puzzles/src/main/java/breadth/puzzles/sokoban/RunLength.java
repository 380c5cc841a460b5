package breadth.puzzles.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The shorthand of rows and routes: a number repeats the symbol, or the group in brackets, after
 * it.
 */
final class RunLength {
  private RunLength() {}

  private record Group(int start, long times) {}

  /**
   * Empty if the shorthand is broken. A result longer than {@code most} is cut off just past it.
   */
  static Optional<String> expand(String text, int most) {
    StringBuilder plain = new StringBuilder();
    Deque<Group> open = new ArrayDeque<>();
    long times = -1;
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol >= '0' && symbol <= '9') {
        times = Math.min(10 * Math.max(0, times) + (symbol - '0'), most + 1L);
        continue;
      }
      if (times == 0 || (symbol == ')' && (open.isEmpty() || times > 0))) {
        return Optional.empty();
      }
      Group group = symbol == ')' ? open.pop() : new Group(plain.length(), Math.max(1, times));
      times = -1;
      if (symbol == '(') {
        open.push(group);
      } else {
        repeat(symbol == ')' ? plain : plain.append(symbol), group, most);
      }
    }
    return open.isEmpty() && times < 0 ? Optional.of(plain.toString()) : Optional.empty();
  }

  private static void repeat(StringBuilder plain, Group group, int most) {
    int end = plain.length();
    for (long copy = 1;
        copy < group.times() && plain.length() <= most && end > group.start();
        copy++) {
      plain.append(plain, group.start(), end);
    }
  }
}
