package breadth.toolkit.rules;

import breadth.puzzle.Answer;
import breadth.puzzle.input.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A judge's words with slots in them, such as {@code {cost}}: to be filled in, or matched. */
public final class Template {
  /** What can stand in braces. */
  public enum Slot {
    CASE,
    COST,
    SECOND,
    MOVES,
    ROUTE;

    /** Its value for a route. */
    public long of(Score score, int moves) {
      return switch (this) {
        case COST -> score.cost();
        case SECOND -> score.second();
        default -> moves;
      };
    }
  }

  /** Words, and then perhaps a slot whose number is shifted by so much. */
  private record Segment(String words, @Nullable Slot slot, int shift) {}

  /** A number that an output has in a slot, less the slot's shift. */
  public record Stated(Slot slot, long value, int shift) {}

  private static final int ANY_BOARD = 0;

  private final List<Segment> segments;

  private Template(List<Segment> segments) {
    this.segments = segments;
  }

  public static Template of(String words) {
    List<Segment> segments = new ArrayList<>();
    int from = 0;
    for (int open = words.indexOf('{'); open >= 0; open = words.indexOf('{', open + 1)) {
      int close = words.indexOf('}', open);
      if (close > open && Character.isLetter(words.charAt(open + 1))) {
        segments.add(segment(words.substring(from, open), words.substring(open + 1, close)));
        from = close + 1;
      }
    }
    segments.add(new Segment(words.substring(from), null, 0));
    return new Template(segments);
  }

  private static Segment segment(String words, String braced) {
    for (Slot slot : Slot.values()) {
      String name = slot.name().toLowerCase(Locale.ROOT);
      if (braced.equals(name)) {
        return new Segment(words, slot, 0);
      }
      if (slot != Slot.ROUTE
          && braced.startsWith(name)
          && braced.substring(name.length()).matches("[+-]\\d{1,9}")) {
        return new Segment(words, slot, Integer.parseInt(braced.substring(name.length())));
      }
    }
    throw new IllegalArgumentException(
        "the answer has {" + braced + "}, expected {case}, {cost}, {second}, {moves} or {route}");
  }

  /** The same answer, if its words have just the slots that can be filled in and judged. */
  static Answer check(Answer answer) {
    Template words = of(answer.words());
    if (words.count(Slot.ROUTE) != (answer.isRoute() ? 1 : 0)
        || (!answer.isRoute() && words.count(Slot.MOVES) > 0)) {
      throw new IllegalArgumentException(
          answer.isRoute()
              ? "the words of a route's answer need {route}, once"
              : "only bestRoute, firstRoute and anyRoute can have {route} or {moves} in their"
                  + " words");
    }
    if (answer.kind() == Answer.Kind.DISTANCES
        && !(answer.words() + answer.separator().orElse("")).isBlank()) {
      throw new IllegalArgumentException(
          "distances are printed with no words, and only white space between");
    }
    if (answer.kind() == Answer.Kind.DISTANCES
        && Words.split(answer.impossible().orElse("-1"), 2).size() != 1) {
      throw new IllegalArgumentException("what stands for no distance must be one word");
    }
    Template impossible = of(answer.impossible().orElse(""));
    if (impossible.segments.size() - 1 > impossible.count(Slot.CASE)) {
      throw new IllegalArgumentException("the words of orElse can have no slot but {case}");
    }
    return answer;
  }

  public int count(Slot slot) {
    int count = 0;
    for (Segment segment : segments) {
      count += segment.slot == slot ? 1 : 0;
    }
    return count;
  }

  /** Whether filling it in takes a route's costs or length. */
  public boolean needsScore() {
    return segments.size() - 1 > count(Slot.CASE) + count(Slot.ROUTE);
  }

  public String fill(int number, Score score, int moves, String route) {
    StringBuilder text = new StringBuilder();
    for (Segment segment : segments) {
      text.append(segment.words);
      if (segment.slot == Slot.ROUTE) {
        text.append(route);
      } else if (segment.slot != null) {
        text.append(
            segment.shift + (segment.slot == Slot.CASE ? number : segment.slot.of(score, moves)));
      }
    }
    return text.toString();
  }

  /** For a message: with N for each number, and ROUTE. */
  public String outline(int number) {
    StringBuilder text = new StringBuilder();
    for (Segment segment : segments) {
      text.append(segment.words);
      if (segment.slot == Slot.CASE) {
        text.append(number + segment.shift);
      } else if (segment.slot != null) {
        text.append(segment.slot == Slot.ROUTE ? "ROUTE" : "N");
      }
    }
    return text.toString();
  }

  /** What comes before the route; all of it, if it has none. */
  public Template beforeRoute() {
    List<Segment> before = new ArrayList<>(segments.subList(0, route()));
    before.add(new Segment(segments.get(route()).words, null, 0));
    return new Template(before);
  }

  public Template afterRoute() {
    return new Template(segments.subList(route() + 1, segments.size()));
  }

  private int route() {
    int at = 0;
    while (at < segments.size() - 1 && segments.get(at).slot != Slot.ROUTE) {
      at++;
    }
    return at;
  }

  /** The board that an answer which begins here says it is for; 0 if it does not say. */
  public long boardAt(OutputText text, int from) {
    List<Stated> stated = new ArrayList<>();
    beforeRoute().match(text, from, ANY_BOARD, stated);
    return stated.stream()
        .filter(one -> one.slot == Slot.CASE)
        .mapToLong(Stated::value)
        .max()
        .orElse(0);
  }

  /** The same as {@link #match}, if it ends with a whole word. */
  public int matchWords(OutputText text, int from, int number, List<Stated> stated) {
    int end = match(text, from, number, stated);
    return text.isBoundary(end) ? end : OutputText.NO_MATCH;
  }

  /**
   * Matches a template that has no route, and adds the numbers that it finds to a list.
   *
   * @return where the match ends, or {@link OutputText#NO_MATCH}
   */
  public int match(OutputText text, int from, int number, List<Stated> stated) {
    int at = from;
    for (Segment segment : segments) {
      at = text.match(at, segment.words, false);
      if (segment.slot == Slot.CASE && number != ANY_BOARD) {
        at = text.match(at, Integer.toString(number + segment.shift), false);
      } else if (segment.slot != null && at != OutputText.NO_MATCH) {
        int start = at;
        at = text.matchNumber(start);
        if (at != OutputText.NO_MATCH) {
          stated.add(
              new Stated(
                  segment.slot,
                  Long.parseLong(text.between(start, at)) - segment.shift,
                  segment.shift));
        }
      }
    }
    return at;
  }
}
