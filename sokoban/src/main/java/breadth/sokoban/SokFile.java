package breadth.sokoban;

import breadth.sokoban.Finding.Proved;
import breadth.sokoban.solver.Measure;
import breadth.toolkit.draw.PushRoutes;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A collection in XSB or SOK, to which routes and proofs are added. Nothing in it is ever changed.
 */
final class SokFile {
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

  /** Whether a file with this name and these contents, if any, is of a kind that holds routes. */
  static boolean holdsRoutes(String name, byte[] file) {
    String first = Lines.of(name, file).nextFilled();
    return first == null
        ? !name.toLowerCase(Locale.ROOT).endsWith(".slc")
        : !XmlCollection.begins(first);
  }

  /** An input's levels in a file that holds routes: the very same bytes, if they can. */
  static byte[] converted(String name, byte[] input) {
    Lines file = Lines.of(name, input);
    String first = file.nextFilled();
    return first != null && XmlCollection.begins(first)
        ? XmlCollection.read(file, first).asSok().getBytes(StandardCharsets.UTF_8)
        : input;
  }

  /** Each level's {@link Warehouse#key}, or nothing for an invalid one. Levels count from 0. */
  List<String> keys() {
    return keys;
  }

  /** The routes under a level, legal or not. */
  List<String> routes(int level) {
    return text.notes(level).solutions(levels.get(level).orElseThrow(), file);
  }

  /** What the level's notes say was proved, if this is the best route that is known. */
  Proved proved(int level, Optional<String> route) {
    return proofs(level).of(route);
  }

  byte[] bytes() {
    return bytes;
  }

  /** This file with lines added for whatever is new in these findings. */
  SokFile with(Map<Integer, Finding> findings) {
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
    SokFile after = new SokFile(name, LineInserter.into(bytes, added), measure);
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

  private ProofNotes proofs(int level) {
    return new ProofNotes(board(level), measure, text.notes(level).lines());
  }

  private Warehouse board(int level) {
    return levels.get(level).orElseThrow().board();
  }
}
