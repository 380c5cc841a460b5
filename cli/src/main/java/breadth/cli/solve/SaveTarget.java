package breadth.cli.solve;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Failure;
import breadth.cli.shell.Selection;
import breadth.toolkit.builtin.OwnReader;
import breadth.toolkit.builtin.SaveFormat;
import breadth.toolkit.builtin.SaveFormat.Finding;
import breadth.toolkit.builtin.SaveFormat.Proved;
import breadth.toolkit.builtin.SaveFormat.SaveFile;
import breadth.toolkit.files.Disk;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The collection that {@code --save} names. It is read afresh for each save, and levels are known
 * by their squares, so whatever else has been done to it meanwhile is kept.
 */
final class SaveTarget {
  /** A level, and how many like it come before it. */
  private record Identity(String key, int repeat) {}

  private final SaveFormat<?> format;
  private final Path path;

  /** Of the input's chosen levels, by their numbers. */
  private final Map<Integer, Identity> identities = new TreeMap<>();

  /** As it was when the run began. */
  private final SaveFile first;

  private final Map<Identity, Integer> firstPlaces;

  /** As it was last seen. It stands in for a file that is missing or empty. */
  private @Nullable SaveFile latest;

  /** What a new file begins as. */
  private final byte[] fresh;

  /** Makes the file if there is none, so that whatever is wrong with it is known before solving. */
  SaveTarget(Problem problem, String inputName, byte[] input, Arguments arguments) {
    format = problem.saveFormat().orElseThrow();
    path = Path.of(arguments.text("save").orElseThrow());
    identify(problem.reader(Lines.of(inputName, input)), inputName, arguments);
    fresh = format.toSaveFile(inputName, input);
    Disk.update(
        path,
        before -> {
          SaveFile file = open(before);
          Set<Identity> held = places(file.keys()).keySet();
          identities.forEach(
              (number, level) -> {
                if (!held.contains(level)) {
                  throw Failure.because(
                      "cannot save to %s, since it lacks level %d of %s; name a new file"
                          .formatted(path, number, inputName));
                }
              });
          latest = file;
          return file.bytes();
        });
    first = Objects.requireNonNull(latest);
    firstPlaces = places(first.keys());
  }

  private void identify(CaseReader<Game<?, ?>> reader, String inputName, Arguments arguments) {
    Selection<Game<?, ?>> chosen = new Selection<>(reader, inputName, arguments);
    List<String> keys = new ArrayList<>();
    while (keys.size() < reader.count().orElseThrow()) {
      try {
        keys.add(key(Objects.requireNonNull(reader.next())));
      } catch (InvalidLevel invalid) {
        keys.add("");
      }
    }
    places(keys)
        .forEach(
            (level, place) -> {
              if (!level.key().isEmpty() && chosen.picks(place + 1)) {
                identities.put(place + 1, level);
              }
            });
  }

  private static <B, S> String key(Game<B, S> game) {
    return ((OwnReader<B, S>) game.puzzle()).saveFormat().orElseThrow().key(game.board());
  }

  /** The routes that it held for a level of the input when the run began. */
  List<String> routes(int number) {
    return first.routes(firstPlace(number));
  }

  Proved proved(int number, Optional<String> route) {
    return first.proved(firstPlace(number), route);
  }

  private int firstPlace(int number) {
    return Objects.requireNonNull(firstPlaces.get(identities.get(number)));
  }

  /**
   * Adds whatever it lacks of these, and returns the numbers of the levels that it no longer has.
   */
  Set<Integer> save(Map<Integer, Finding> findings) {
    Set<Integer> gone = new TreeSet<>();
    Disk.update(
        path,
        before -> {
          SaveFile file = open(before);
          Map<Identity, Integer> places = places(file.keys());
          Map<Integer, Finding> placed = new HashMap<>();
          gone.clear();
          findings.forEach(
              (number, finding) -> {
                Integer place = places.get(identities.get(number));
                if (place == null) {
                  gone.add(number);
                } else {
                  placed.put(place, finding);
                }
              });
          latest = file.with(placed);
          return latest.bytes();
        });
    return gone;
  }

  Path path() {
    return path;
  }

  private SaveFile open(byte[] contents) {
    if (!format.holdsRoutes(path.toString(), contents)) {
      throw Failure.because(
          "cannot save to " + path + ", since its format holds no solutions; name a new .sok file");
    }
    if (latest != null && (contents.length == 0 || Arrays.equals(contents, latest.bytes()))) {
      return latest;
    }
    return format.open(path.toString(), contents.length == 0 ? fresh : contents);
  }

  private static Map<Identity, Integer> places(List<String> keys) {
    Map<String, Integer> repeats = new HashMap<>();
    Map<Identity, Integer> places = new HashMap<>();
    for (String key : keys) {
      places.put(new Identity(key, repeats.merge(key, 1, Integer::sum) - 1), places.size());
    }
    return places;
  }
}
