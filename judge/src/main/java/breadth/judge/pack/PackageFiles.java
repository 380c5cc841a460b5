package breadth.judge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** A package's files by their paths in it. All are made before any is written. */
final class PackageFiles {
  final Map<String, byte[]> files = new TreeMap<>();
  final Set<String> scripts = new HashSet<>();

  /** Files that came from the user, who may have no other copy. No later run removes them. */
  final Set<String> given = new HashSet<>();

  byte[] get(String path) {
    return Objects.requireNonNull(files.get(path));
  }

  void add(String path, byte[] bytes) {
    files.put(path, bytes);
  }

  void add(String path, String text) {
    add(path, text.getBytes(UTF_8));
  }

  void addGiven(String path, byte[] bytes) {
    add(path, bytes);
    given.add(path);
  }

  void addScript(String path, String text) {
    add(path, text);
    scripts.add(path);
  }
}
