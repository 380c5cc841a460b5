package breadth.disk;

import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Small spaces of known shapes. */
final class Spaces {
  private Spaces() {}

  /** One-way moves to three places far apart, so a move may lead back to any layer. */
  static LongSpace scatter(long size) {
    return (n, moves) -> {
      moves.add((n * 7 + 1) % size);
      moves.add((n * n + 3) % size);
      moves.add((n * 31 + 17) % size);
    };
  }

  /** Each move flips one bit, so it undoes itself. */
  static LongSpace cube(int bits) {
    return (n, moves) -> {
      for (int bit = 0; bit < bits; bit++) {
        moves.add(n ^ 1L << bit);
      }
    };
  }

  static Search<Long> indices(long size, LongSpace space) {
    return Search.ofIndices(size, space).from(0L);
  }

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  static List<Path> files(Path folder, String ending) throws IOException {
    return files(folder).stream().filter(file -> file.toString().endsWith(ending)).toList();
  }

  /** Files may come and go meanwhile. */
  static long bytes(Path folder) throws IOException {
    return files(folder).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  static Path copy(Path folder, Path copy) throws IOException {
    Files.createDirectories(copy);
    for (Path file : files(folder)) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    return copy;
  }
}
