package breadth.sokoban;

import breadth.sokoban.Finding.Proved;
import breadth.toolkit.files.Disk;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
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
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The collection that {@code --save} names. It is read afresh for each save, and levels are known
 * by their squares, so whatever else has been done to it meanwhile is kept.
 */
public final class SaveTarget {
  /** A level, and how many like it come before it. */
  private record Identity(String key, int repeat) {}

  final Sokoban rules;
  private final Path path;

  /** Of the input's chosen levels, by their numbers. */
  private final Map<Integer, Identity> identities = new TreeMap<>();

  /** As it was when the run began. */
  private final SokFile first;

  private final Map<Identity, Integer> firstPlaces;

  /** As it was last seen. It stands in for a file that is missing or empty. */
  private @Nullable SokFile latest;

  /** What a new file begins as. */
  private final byte[] fresh;

  /**
   * Makes the file if there is none, so that whatever is wrong with it is known before solving.
   *
   * @param levels a reader of the input, which this uses up
   * @param isChosen whether the level with a number, from 1, is to be solved
   */
  public SaveTarget(
      Sokoban rules,
      Path path,
      String inputName,
      byte[] input,
      CaseReader<Game<?, ?>> levels,
      IntPredicate isChosen) {
    this.rules = rules;
    this.path = path;
    identify(levels, isChosen);
    fresh = SokFile.converted(inputName, input);
    Disk.update(
        path,
        before -> {
          SokFile file = open(before);
          Set<Identity> held = places(file.keys()).keySet();
          identities.forEach(
              (number, level) -> {
                if (!held.contains(level)) {
                  throw new CannotSave(
                      path,
                      "it lacks level %d of %s; name a new file".formatted(number, inputName));
                }
              });
          latest = file;
          return file.bytes();
        });
    first = Objects.requireNonNull(latest);
    firstPlaces = places(first.keys());
  }

  private void identify(CaseReader<Game<?, ?>> reader, IntPredicate isChosen) {
    List<String> keys = new ArrayList<>();
    while (keys.size() < reader.count().orElseThrow()) {
      try {
        keys.add(((Warehouse) Objects.requireNonNull(reader.next()).board()).key());
      } catch (InvalidLevel invalid) {
        keys.add("");
      }
    }
    places(keys)
        .forEach(
            (level, place) -> {
              if (!level.key().isEmpty() && isChosen.test(place + 1)) {
                identities.put(place + 1, level);
              }
            });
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
          SokFile file = open(before);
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

  private SokFile open(byte[] contents) {
    if (!SokFile.holdsRoutes(path.toString(), contents)) {
      throw new CannotSave(path, "its format holds no solutions; name a new .sok file");
    }
    if (latest != null && (contents.length == 0 || Arrays.equals(contents, latest.bytes()))) {
      return latest;
    }
    return new SokFile(path.toString(), contents.length == 0 ? fresh : contents, rules.measure());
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
