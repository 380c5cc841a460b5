package breadth.cli.analyze;

import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One level's facts, laid out for reading. */
final class Table {
  static final String LIMIT = "limit";

  private static final int MOST_BARS = 12;
  private static final int LONGEST_BAR = 40;

  private final Map<String, Object> facts;
  private final List<String> lines = new ArrayList<>();

  Table(Fields facts) {
    this.facts = facts.asMap();
  }

  List<String> lines(String heading) {
    lines.add(Words.printable(heading));
    facts.forEach(
        (name, value) -> {
          switch (name) {
            case LIMIT -> row("limit reached", value + "; what is not shown is unknown");
            case "pushes", "moves" -> row("optimum, " + name, value);
            case Analysis.SOLUTIONS -> row("optimal solutions", value);
            case Analysis.STATES -> row("reachable states", value);
            case Analysis.LOST_STATES -> row("can no longer win", value + share());
            case Analysis.SWITCHES -> row("essential switches", names((List<?>) value));
            case Analysis.STATUS -> row(name, value);
            default -> {}
          }
        });
    if (facts.get(Analysis.DEPTHS) instanceof List<?> depths) {
      plot(depths.stream().mapToLong(Long.class::cast).toArray());
    }
    lines.add("");
    return lines;
  }

  private String share() {
    return facts.get(Analysis.LOST_SHARE) instanceof Double share
        ? String.format(Locale.ROOT, " (%.1f%%)", 100 * share)
        : "";
  }

  private static String names(List<?> switches) {
    return switches.isEmpty()
        ? "none"
        : String.join(" ", switches.stream().map(String::valueOf).toList());
  }

  private void plot(long[] depths) {
    int span = (depths.length + MOST_BARS - 1) / MOST_BARS;
    long[] bars = new long[(depths.length + span - 1) / span];
    long tallest = 0;
    for (int depth = 0; depth < depths.length; depth++) {
      bars[depth / span] += depths[depth];
      tallest = Math.max(tallest, bars[depth / span]);
    }
    lines.add("  states by depth, in moves");
    for (int bar = 0; bar < bars.length; bar++) {
      int last = Math.min(depths.length, (bar + 1) * span) - 1;
      String range = last == bar * span ? "" + last : bar * span + "-" + last;
      int length = (int) ((LONGEST_BAR * bars[bar] + tallest - 1) / tallest);
      lines.add("  %11s %s ".formatted(range, "#".repeat(length)) + bars[bar]);
    }
  }

  private void row(String label, Object value) {
    lines.add("  %-19s %s".formatted(label, value));
  }
}
