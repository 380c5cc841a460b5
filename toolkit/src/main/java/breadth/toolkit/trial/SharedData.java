package breadth.toolkit.trial;

import breadth.puzzle.Puzzle;
import breadth.toolkit.rules.Game;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a puzzle writes to what its threads would share: its own fields, its classes' static
 * fields, or a board. A cache or a buffer there may be harmless on one thread, but not on two.
 */
final class SharedData {
  /** A table that is larger than this is read only so far. */
  private static final int MOST_VALUES = 200_000;

  private final Puzzle<?, ?> puzzle;
  private final Map<Field, Long> checksums = new LinkedHashMap<>();
  private boolean sawChange;
  private int looksDuringMoves = 3;

  /** Takes note of what the fields hold now. */
  SharedData(Puzzle<?, ?> puzzle, List<Class<?>> classes) {
    this.puzzle = puzzle;
    for (Class<?> type : classes) {
      for (Field field : type.getDeclaredFields()) {
        boolean isShared = Modifier.isStatic(field.getModifiers()) || type.isInstance(puzzle);
        if (isShared && !field.isSynthetic()) {
          checksums.put(field, checksum(read(field, puzzle)));
        }
      }
    }
  }

  /** Runs a search of a board, and looks at the board before and after. */
  <S> void watch(Game<?, S> game, Runnable search) {
    long before = checksum(game.board());
    search.run();
    sawChange |= checksum(game.board()) != before;
    // A buffer may be put back as it was, so it is also looked at while moves is under way.
    for (S start : looksDuringMoves > 0 ? game.starts() : List.<S>of()) {
      game.moves(
          start,
          (name, next, cost, secondCost) -> {
            if (looksDuringMoves-- > 0) {
              sawChange |= checksum(game.board()) != before || !changedFields().isEmpty();
            }
          });
    }
  }

  boolean hasChanged() {
    return sawChange || !changedFields().isEmpty();
  }

  List<String> changedFields() {
    List<String> names = new ArrayList<>();
    checksums.forEach(
        (field, first) -> {
          if (checksum(read(field, puzzle)) != first) {
            names.add(field.getDeclaringClass().getSimpleName() + "." + field.getName());
          }
        });
    return names;
  }

  /** Of a value and all that it holds. */
  private long checksum(@Nullable Object root) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(root == null ? List.of() : List.of(root));
    long sum = 0;
    for (int count = 0; count < MOST_VALUES && !waiting.isEmpty(); count++) {
      Object value = waiting.poll();
      if (isPlain(value)) {
        sum =
            sum * 1_000_003
                + (value instanceof StringBuilder ? value.toString() : value).hashCode();
      } else if (seen.add(value)) {
        for (Object part : parts(value)) {
          waiting.add(part == null ? "null" : part);
        }
        sum = sum * 1_000_003 + waiting.size();
      }
    }
    return sum;
  }

  private static boolean isPlain(Object value) {
    return value instanceof Number
        || value instanceof CharSequence
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof BitSet;
  }

  /** Java's concurrent maps are made for threads, and Breadth's own types never change. */
  private Collection<?> parts(Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int i = 0; i < Math.min(MOST_VALUES, Array.getLength(value)); i++) {
        parts.add(Array.get(value, i));
      }
    } else if (value instanceof Map<?, ?> map && !(value instanceof ConcurrentMap)) {
      parts.addAll(map.keySet());
      parts.addAll(map.values());
    } else if (value instanceof Collection<?> elements) {
      parts.addAll(elements);
    }
    for (Class<?> type = value.getClass(); isUsers(type); type = type.getSuperclass()) {
      for (Field field : type.isArray() ? new Field[0] : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          parts.add(read(field, value));
        }
      }
    }
    return parts;
  }

  private boolean isUsers(@Nullable Class<?> type) {
    return type != null && puzzle.getClass().getClassLoader().equals(type.getClassLoader());
  }

  /** A class that cannot be initialized is the real run's to report, if it is ever used. */
  private static @Nullable Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException | LinkageError unreadable) {
      return null;
    }
  }
}
