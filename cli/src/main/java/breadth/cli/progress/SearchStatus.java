package breadth.cli.progress;

import breadth.puzzle.override.Incumbent;
import breadth.toolkit.read.Words;
import java.time.Duration;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * A running search in a few words, such as "12 s: bound 355, best 361/1204, 1.2M states, 340 MB".
 */
final class SearchStatus {
  private SearchStatus() {}

  static String of(Incumbent incumbent, long nanos) {
    StringJoiner facts = new StringJoiner(", ", Duration.ofNanos(nanos).toSeconds() + " s: ", "");
    if (incumbent.lowerBound() > 0) {
      facts.add("bound " + incumbent.lowerBound());
    }
    incumbent.best().ifPresent(best -> facts.add("best " + best.cost() + "/" + best.secondCost()));
    long states = incumbent.states();
    if (states > 0) {
      facts.add(
          states < 1_000_000
              ? Words.count(states, "state")
              : String.format(Locale.ROOT, "%.1fM states", (double) states / 1e6));
    }
    Runtime java = Runtime.getRuntime();
    long bytes = incumbent.bytes() > 0 ? incumbent.bytes() : java.totalMemory() - java.freeMemory();
    return facts.add((bytes >> 20) + " MB").toString();
  }
}
