package breadth.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatTest {
  private final Format<Integer> format = Format.of(in -> in.number("N", 1, 9));
  private final StringBuilder written = new StringBuilder();

  /**
   * An input in which every number is 7. It writes down each number, and a bar for each line end.
   */
  private final Input sevens =
      (Input)
          Proxy.newProxyInstance(
              Input.class.getClassLoader(),
              new Class<?>[] {Input.class},
              (input, method, arguments) -> {
                if (method.isDefault()) {
                  return InvocationHandler.invokeDefault(input, method, arguments);
                }
                if (method.getName().equals("list")) {
                  return Stream.generate((Supplier<?>) arguments[1])
                      .limit((int) arguments[0])
                      .toList();
                }
                written.append(method.getName().equals("endLine") ? "|" : "7");
                return 7;
              });

  @Test
  void theFramingSaysWhatSurroundsTheBoards() {
    assertThat(file(format)).isEqualTo("boards\n");
    assertThat(file(format.untilEnd())).isEqualTo("boards\n");
    assertThat(file(format.counted(2, 5))).isEqualTo("3\nboards\n");
    assertThat(file(format.until("0 0"))).isEqualTo("boards\n0 0\n");
    assertThat(format.counted(2, 5).framing()).isEqualTo(new Framing(true, "", 2, 5));
    assertThat(format.framing().isSingle()).isTrue();
    assertThat(format.counted(1, 1).framing().isSingle()).isFalse();
    assertThat(format.untilEnd().framing().isSingle()).isFalse();
  }

  @Test
  void eachSettingKeepsTheOthers() {
    Format<Integer> full =
        format
            .promise("odd", n -> n % 2 == 1)
            .mostCells(50)
            .untilEnd()
            .promise("large", n -> n > 5);
    assertThat(full.promises()).extracting(Format.Promise::words).containsExactly("odd", "large");
    assertThat(full.mostCells()).isEqualTo(50);
    assertThat(full.reader().apply(sevens)).containsExactly(7);
    assertThat(format.promises()).isEmpty();
    assertThat(format.mostCells(Integer.MAX_VALUE).mostCells()).isEqualTo(25_000_000);
  }

  @Test
  void numbersShareALineAndLinesHaveOneEach() {
    assertThat(sevens.numbers("N", 3, 1, 9)).containsExactly(7, 7, 7);
    assertThat(sevens.lines(2, () -> sevens.number("N", 1, 9))).containsExactly(7, 7);
    assertThat(written).hasToString("|777||7|7|");
  }

  private static String file(Format<?> format) {
    return format.framing().header(3) + "boards\n" + format.framing().footer();
  }
}
