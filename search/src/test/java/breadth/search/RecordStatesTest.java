package breadth.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a search holds objects, it takes two for the same just if their equals does. */
class RecordStatesTest {
  private enum Side {
    LEFT,
    RIGHT {
      @Override
      public String toString() {
        return "with a class of its own";
      }
    }
  }

  private record Cell(int row, int column) {}

  private record Twin(int row, int column) {}

  private record Keys(Cell at, Side side, boolean lit) {}

  private record Numbers(byte b, short s, char c, long l, float f, double d) {}

  private record Wide(long bits) {}

  private record Empty() {}

  private record Chain(int head, Chain tail) {}

  private record Mixed(String name, List<Cell> cells, BitSet bits, Object any) {}

  /** Its accessor hides what its generated equals compares. */
  record Masked(int value) {
    @Override
    public int value() {
      return value & 1;
    }
  }

  /** By reflection, these methods look just like generated ones. */
  record Loose(int at, int note) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Loose loose && at == loose.at;
    }

    @Override
    public final int hashCode() {
      return at;
    }
  }

  private record Outer(Loose inner) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Tiles(int[] tiles) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Tiles those && Arrays.equals(tiles, those.tiles);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(tiles);
    }
  }

  private static final List<Function<Random, Object>> SHAPES =
      List.of(
          r -> new Cell(r.nextInt(70), r.nextInt(70)),
          r -> new Cell(r.nextInt(60) - 30, r.nextInt(900) == 0 ? r.nextInt() : r.nextInt(40)),
          r -> new Cell(pick(r, 0, -1, 1 << 30, -(1 << 30), Integer.MIN_VALUE), r.nextInt(2)),
          r -> new Twin(r.nextInt(70), r.nextInt(70)),
          r ->
              new Keys(
                  pick(r, null, new Cell(r.nextInt(20), r.nextInt(20))),
                  pick(r, null, Side.LEFT, Side.RIGHT),
                  r.nextBoolean()),
          r ->
              new Numbers(
                  pick(r, (byte) -1, (byte) 0),
                  pick(r, (short) -1, (short) 1),
                  pick(r, 'a', Character.MAX_VALUE),
                  pick(r, 0L, 1L << 32, Long.MIN_VALUE),
                  pick(r, 0f, -0f, Float.NaN, Float.intBitsToFloat(0x7fc00001)),
                  pick(r, 0d, -0d, Double.NaN, Double.longBitsToDouble(0x7ff8000000000001L))),
          r -> new Wide(r.nextLong() & 0xE000000000000007L),
          r -> new Empty(),
          r -> new Chain(r.nextInt(3), pick(r, null, new Chain(r.nextInt(3), null))),
          r ->
              new Mixed(
                  pick(r, null, "Aa", "BB"),
                  pick(
                      r,
                      List.of(),
                      List.of(new Cell(r.nextInt(2), 0)),
                      List.of(new Cell(0, 31)),
                      new ArrayList<>(List.of(new Cell(1, 0)))),
                  BitSet.valueOf(new long[] {r.nextInt(3)}),
                  pick(r, null, 1, 1L, new Cell(1, 1), new Twin(1, 1))),
          r -> new Masked(r.nextInt(9)),
          r -> new Loose(r.nextInt(500), r.nextInt()),
          r -> new Outer(new Loose(r.nextInt(500), r.nextInt(5))),
          r -> new Tiles(new int[] {r.nextInt(9)}));

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void equalStatesAreSettledOnce(int threads) {
    Random random = new Random(1);
    for (Function<Random, Object> shape : SHAPES) {
      assertKeepsFirsts(Stream.generate(() -> shape.apply(random)).limit(9000).toList(), threads);
    }
    Stream<Object> mixture =
        random.ints(9000, 0, SHAPES.size()).mapToObj(i -> SHAPES.get(i).apply(random));
    assertKeepsFirsts(Stream.concat(Stream.of(new Cell(0, 0)), mixture).toList(), threads);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLoaderNeedNotServeItsClassFiles(boolean serves) throws Exception {
    for (Class<?> type : List.of(Loose.class, Cell.class)) {
      Constructor<?> make =
          new ByteLoader(serves).define(type).getDeclaredConstructor(int.class, int.class);
      make.setAccessible(true);
      assertKeepsFirsts(instances(make), 1);
    }
  }

  @Test
  @Tag("slow")
  void aRecordMayBeInAModuleThatIsNotOpen(@TempDir Path folder) throws Exception {
    Path module = Files.writeString(folder.resolve("module-info.java"), "module m { exports p; }");
    Path source =
        Files.writeString(folder.resolve("P.java"), "package p; public record P(int a, int b) {}");
    Path classes = folder.resolve("classes");
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(
            System.out, System.err, "-d", classes.toString(), module.toString(), source.toString());
    ModuleLayer boot = ModuleLayer.boot();
    ModuleLayer layer =
        boot.defineModulesWithOneLoader(
            boot.configuration().resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("m")),
            null);
    assertKeepsFirsts(instances(layer.findLoader("m").loadClass("p.P").getConstructors()[0]), 1);
  }

  @Test
  @Tag("slow")
  void aSmallSearchOfRecordsLinksNoCallSite() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes =
        System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
    Process child =
        new ProcessBuilder(java, "-Xlog:class+load", "-cp", classes, Small.class.getName()).start();
    String log = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(log.substring(log.indexOf("began"), log.indexOf("ended")))
        .contains("RecordType")
        .doesNotContain("Codec ", "ObjectMethods", "$$Lambda", "LambdaForm");
  }

  static final class Small implements Space<Cell>, Predicate<Cell> {
    @Override
    public void moves(Cell cell, Moves<Cell> moves) {
      moves.add(0, new Cell((cell.row + 1) % 30, cell.column), 1);
      moves.add(1, new Cell(cell.row, (cell.column + 1) % 30), 1);
    }

    @Override
    public boolean test(Cell cell) {
      return cell.row == 9 && cell.column == 9;
    }

    public static void main(String[] args) {
      Small rules = new Small();
      System.out.println("began");
      for (Costs costs : Costs.values()) {
        Search<Cell> search = Search.ofObjects(rules).costs(costs).from(new Cell(0, 0));
        search.routeToAny(rules).orElseThrow().moves();
        search.bestRoutesToAny(rules).orElseThrow().first();
        search.distances().orElseThrow().toGoals(rules).farthest();
        search.frontier().advance();
        search.successors(new Cell(0, 0));
      }
      System.out.println("ended");
    }
  }

  private static List<Object> instances(Constructor<?> make) {
    IntFunction<Object> instance =
        i -> {
          try {
            return make.newInstance(i % 7, i % 5);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        };
    return IntStream.range(0, 99).mapToObj(instance).toList();
  }

  private static void assertKeepsFirsts(List<Object> states, int threads) {
    Distances<Object> all =
        Search.ofObjects((state, moves) -> {})
            .fromAll(states)
            .threads(threads)
            .distances()
            .orElseThrow();
    List<Object> kept = new ArrayList<>();
    all.forEach((state, cost) -> kept.add(state));
    assertThat(kept).isEqualTo(List.copyOf(new LinkedHashSet<>(states)));
    assertThat(states).allMatch(state -> all.to(state).isPresent());
    assertThat(all.to(new Cell(71, 69))).isEmpty();
  }

  private static final class ByteLoader extends ClassLoader {
    private final boolean serves;

    ByteLoader(boolean serves) {
      super(null);
      this.serves = serves;
    }

    Class<?> define(Class<?> type) {
      try (InputStream file =
          type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
        byte[] bytes = file.readAllBytes();
        return defineClass(type.getName(), bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public InputStream getResourceAsStream(String name) {
      return serves ? RecordStatesTest.class.getResourceAsStream("/" + name) : null;
    }
  }
}
