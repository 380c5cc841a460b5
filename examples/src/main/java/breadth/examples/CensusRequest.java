package breadth.examples;

import breadth.disk.ExternalSearch;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A census as the command line asks for it: a puzzle, its sizes, and options. */
public record CensusRequest(String puzzle, List<Integer> sizes, Map<String, String> options) {
  private static final Set<String> OPTIONS = Set.of("--depth", "--disk", "--spark");

  /** With more cells, two bits for each state would be gigabytes. */
  private static final int MOST_NUMBERED_IN_MEMORY = 13;

  private static final int MOST_NUMBERED_ON_DISK = 15;
  private static final int MOST_PACKED = 16;
  private static final int MOST_DISCS = 31;

  /** Empty if the words are not a census. */
  public static Optional<CensusRequest> parse(List<String> words) {
    List<Integer> sizes = new ArrayList<>();
    Map<String, String> options = new HashMap<>();
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i);
      if (word.matches("[1-9]\\d?")) {
        sizes.add(Integer.parseInt(word));
      } else if (!OPTIONS.contains(word)
          || ++i == words.size()
          || !words.get(i).matches(word.equals("--depth") ? "\\d{1,18}" : "(?s)(?!--).+")
          || options.put(word, words.get(i)) != null) {
        return Optional.empty();
      }
    }
    return words.stream()
        .findFirst()
        .map(puzzle -> new CensusRequest(puzzle, sizes, options))
        .filter(CensusRequest::isInRange);
  }

  private boolean isInRange() {
    return switch (puzzle) {
      case "sliding" -> sizes.size() == 2 && sizes.get(0) * sizes.get(1) <= MOST_PACKED;
      case "pancake" -> sizes.size() == 1 && sizes.get(0) <= MOST_PACKED;
      case "hanoi" -> sizes.size() == 1 && sizes.get(0) <= MOST_DISCS;
      default -> false;
    };
  }

  /** This census, to be run on a Spark master. */
  public CensusRequest on(String master) {
    Map<String, String> more = new HashMap<>(options);
    more.put("--spark", master);
    return new CensusRequest(puzzle, sizes, more);
  }

  /** Such as sliding-4x3. */
  public String name() {
    return sizes.stream().map(String::valueOf).collect(Collectors.joining("x", puzzle + "-", ""));
  }

  public Optional<String> folder() {
    return Optional.ofNullable(options.get("--disk"));
  }

  public Optional<String> master() {
    return Optional.ofNullable(options.get("--spark"));
  }

  /**
   * Nearly all stacks of pancakes lie in the last few layers, so to drop the rest gains nothing.
   */
  public ExternalSearch<Long> configure(ExternalSearch<Long> search) {
    return (puzzle.equals("pancake") ? search : search.keepingLastLayers()).withUnchangedRules();
  }

  public Search<Long> search() {
    Search<Long> search =
        switch (puzzle) {
          case "pancake" -> new Pancakes(sizes.get(0)).search();
          case "hanoi" -> new Hanoi(sizes.get(0)).search();
          default -> sliding(sizes.get(0), sizes.get(1));
        };
    String depth = options.get("--depth");
    return depth == null ? search : search.within(Long.parseLong(depth));
  }

  private Search<Long> sliding(int width, int height) {
    boolean isInMemory = folder().isEmpty() && master().isEmpty();
    return width * height <= (isInMemory ? MOST_NUMBERED_IN_MEMORY : MOST_NUMBERED_ON_DISK)
        ? new NumberedSlidingPuzzle(width, height).search()
        : new SlidingPuzzle(width, height).search();
  }
}
