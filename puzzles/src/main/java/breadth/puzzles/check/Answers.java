package breadth.puzzles.check;

import breadth.puzzles.input.Lines;
import breadth.puzzles.input.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Someone's output as a stream of words, so that its white space makes no difference. */
public final class Answers {
  private final Lines lines;
  private final Deque<String> returned = new ArrayDeque<>();
  private String line = "";
  private int at;

  public Answers(Lines lines) {
    this.lines = lines;
  }

  /** For a referee that reads whole lines instead of words. */
  public Lines lines() {
    return lines;
  }

  /** The next word, or null after the last. */
  public @Nullable String next() {
    if (!returned.isEmpty()) {
      return returned.pop();
    }
    for (at = Words.skipSpaces(line, at); at == line.length(); at = Words.skipSpaces(line, 0)) {
      String following = lines.next();
      if (following == null) {
        return null;
      }
      line = following;
    }
    int start = at;
    at = Words.wordEnd(line, start);
    return line.substring(start, at);
  }

  public @Nullable String peek() {
    String word = next();
    if (word != null) {
      returned.push(word);
    }
    return word;
  }

  /** Takes the next words if, however they are spaced, they spell this phrase. */
  public boolean take(String phrase) {
    List<String> taken = new ArrayList<>();
    String rest = phrase.replace(" ", "");
    for (String word = peek(); word != null && rest.startsWith(word); word = peek()) {
      taken.add(next());
      rest = rest.substring(word.length());
      if (rest.isEmpty()) {
        return true;
      }
    }
    for (int i = taken.size() - 1; i >= 0; i--) {
      returned.push(taken.get(i));
    }
    return false;
  }
}
