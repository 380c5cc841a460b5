package breadth.cli.analyze;

import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.analyze.Start;
import breadth.toolkit.read.Words;
import breadth.toolkit.solve.OutputLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** One level's facts, laid out for reading. */
final class AnalysisTable {

  private static final int MOST_BARS = 12;
  private static final int LONGEST_BAR = 40;

  private final List<String> lines = new ArrayList<>();

  private AnalysisTable(String status) {
    row("status", status);
  }

  static List<String> ofStatus(String status) {
    return new AnalysisTable(status).lines;
  }

  static List<String> of(Analysis<?, ?> analysis) {
    AnalysisTable table = new AnalysisTable(analysis.status());
    Map<String, Object> facts = analysis.facts().asMap();
    analysis
        .optimum()
        .asMap()
        .forEach((name, value) -> table.row("optimum, " + words(name), value));
    facts.forEach(
        (name, value) -> {
          switch (name) {
            case Analysis.LOST_STATES ->
                table.row(
                    "can no longer win",
                    String.format(
                        Locale.ROOT,
                        "%s (%.1f%%)",
                        value,
                        100 * (Double) Objects.requireNonNull(facts.get(Analysis.LOST_SHARE))));
            case Analysis.LOST_SHARE, Analysis.DEPTHS -> {}
            default -> table.row(words(name), value instanceof List<?> list ? names(list) : value);
          }
        });
    analysis
        .unproved()
        .ifPresent(route -> table.row("best found", route.summary() + ": " + route.best().route()));
    analysis
        .limit()
        .ifPresent(
            limit ->
                table.row(
                    "limit reached", OutputLines.limit(limit) + "; what is not shown is unknown"));
    if (facts.get(Analysis.DEPTHS) instanceof List<?> depths && !depths.isEmpty()) {
      table.plot(depths.stream().mapToLong(Long.class::cast).toArray());
    }
    analysis.starts().forEach(table::show);
    return table.lines;
  }

  /** A name from JSON, such as {@code reachableStates}. */
  private static String words(String name) {
    return name.replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
  }

  private static String names(List<?> list) {
    return list.isEmpty() ? "none" : String.join(" ", list.stream().map(String::valueOf).toList());
  }

  /** A level is not indented, so that it can be pasted into a file. */
  private void show(Start start) {
    row(
        start.kind().label,
        start.cost() + start.input().map(text -> ", from this input:").orElse(""));
    start.picture().forEach(line -> lines.add("    " + line));
    start
        .input()
        .ifPresent(text -> text.stripTrailing().lines().map(Words::printable).forEach(lines::add));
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
    lines.add(Words.printable("  %-19s %s".formatted(label, value)));
  }
}
