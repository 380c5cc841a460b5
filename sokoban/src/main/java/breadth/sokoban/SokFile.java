package breadth.sokoban;

import breadth.sokoban.solver.Measure;
import breadth.toolkit.builtin.SaveFormat;
import breadth.toolkit.builtin.SaveFormat.Finding;
import breadth.toolkit.builtin.SaveFormat.Proved;
import breadth.toolkit.draw.PushRoutes;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.Insertions;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A collection in XSB or SOK, to which routes and proofs are added. Nothing in it is ever changed.
 */
final class SokFile implements SaveFormat.SaveFile {
  private final String name;
  private final byte[] bytes;
  private final Measure measure;
  private final Lines file;
  private final TextCollection text;
  private final List<String> keys;

  /** Empty for one that is invalid. */
  private final List<Optional<Case<Warehouse>>> levels = new ArrayList<>();

  SokFile(String name, byte[] bytes, Measure measure) {
    this.name = name;
    this.bytes = bytes;
    this.measure = measure;
    file = Lines.of(name, bytes);
    text = new TextCollection(file);
    for (Drawing drawing : text.drawings()) {
      try {
        levels.add(Optional.of(drawing.level(file)));
      } catch (InvalidLevel invalid) {
        levels.add(Optional.empty());
      }
    }
    keys =
        levels.stream().map(level -> level.map(valid -> valid.board().key()).orElse("")).toList();
  }

  @Override
  public List<String> keys() {
    return keys;
  }

  @Override
  public List<String> routes(int level) {
    return text.notes(level).solutions(levels.get(level).orElseThrow(), file);
  }

  @Override
  public Proved proved(int level, Optional<String> route) {
    return proofs(level).of(route);
  }

  @Override
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public SokFile with(Map<Integer, Finding> findings) {
    Map<Long, List<String>> added = new HashMap<>();
    Map<Integer, Finding> news = new HashMap<>();
    findings.forEach(
        (level, finding) -> {
          List<String> lines = linesFor(level, finding);
          if (!lines.isEmpty()) {
            news.put(level, finding);
            Notes notes = text.notes(level);
            added.put(notes.lastLine(), notes.setApart(lines));
          }
        });
    if (added.isEmpty()) {
      return this;
    }
    SokFile after = new SokFile(name, Insertions.into(bytes, added), measure);
    // Notes are free text, so the only sure way to know how the file will read is to read it.
    if (!after.keys().equals(keys())
        || !after.titles().equals(titles())
        || news.entrySet().stream()
            .anyMatch(found -> !after.linesFor(found.getKey(), found.getValue()).isEmpty())) {
      throw file.error(1, 1, "a layout that added routes would change", "plain XSB or SOK");
    }
    return after;
  }

  private List<Optional<String>> titles() {
    return text.drawings().stream().map(Drawing::title).toList();
  }

  private List<String> linesFor(int level, Finding finding) {
    List<String> lines = new ArrayList<>();
    // A level that starts solved needs no route, and SOK cannot write an empty one.
    if (finding.route().filter(String::isEmpty).isPresent()) {
      return lines;
    }
    finding
        .route()
        .filter(route -> isImprovement(level, route))
        .ifPresent(
            route -> {
              lines.add("Solution " + route.length() + "/" + PushRoutes.in(route) + " (Breadth)");
              lines.add(route);
            });
    lines.addAll(proofs(level).linesFor(finding));
    return lines;
  }

  private boolean isImprovement(int level, String route) {
    Comparator<String> pushes = Comparator.comparingLong(PushRoutes::in);
    Comparator<String> moves = Comparator.comparingInt(String::length);
    Comparator<String> order =
        measure == Measure.MOVES ? moves.thenComparing(pushes) : pushes.thenComparing(moves);
    return routes(level).stream()
        .flatMap(saved -> Player.winning(board(level), saved).stream())
        .allMatch(saved -> order.compare(route, saved) < 0);
  }

  private Proofs proofs(int level) {
    return new Proofs(board(level), measure, text.notes(level).lines());
  }

  private Warehouse board(int level) {
    return levels.get(level).orElseThrow().board();
  }
}
