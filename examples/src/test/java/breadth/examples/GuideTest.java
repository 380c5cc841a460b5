package breadth.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.disk.ExternalSearch;
import breadth.search.Search;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the guide's code, and holds it to the output that the guide shows. */
class GuideTest {
  private static final Path DOCS = Path.of(System.getProperty("project.root"), "docs");

  @TempDir Path folder;

  @Test
  void theFirstProgramPrintsWhatTheGuideSays() throws Exception {
    assertThat(run("WaterJugs", blocks("library.md", "java").get(0)))
        .isEqualTo(blocks("library.md", "text").get(0));
  }

  @Test
  void theOtherBlocksRunInOrderAndPrintWhatTheirCommentsSay() throws Exception {
    List<String> blocks = blocks("library.md", "java");
    checkPrints(String.join("", blocks.subList(1, blocks.size())));
  }

  @Test
  void theBlocksAboutTablesPrintWhatTheirCommentsSay() throws Exception {
    checkPrints(String.join("", blocks("tables.md", "java")));
  }

  private void checkPrints(String body) throws Exception {
    String program =
        """
        import breadth.disk.*; import breadth.search.*;
        import java.nio.file.*; import java.time.*; import java.util.*; import java.util.function.*;
        public class Tour { public static void main(String[] args) {
        %s}}
        """
            .formatted(body);
    List<String> promised =
        Pattern.compile("// prints (.*)")
            .matcher(body)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(run("Tour", program).lines()).isNotEmpty().containsExactlyElementsOf(promised);
  }

  @Test
  void theProgramOnDiskPrintsWhatItsGuideSaysWhenRunAgainToo() throws Exception {
    for (int run = 0; run < 2; run++) {
      assertThat(run("Doubling", blocks("beyond-memory.md", "java").get(0)))
          .isEqualTo(blocks("beyond-memory.md", "text").get(0));
    }
  }

  private static String locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static List<String> blocks(String guide, String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(DOCS.resolve(guide)))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  private String run(String name, String source) throws Exception {
    String library =
        locationOf(Search.class) + File.pathSeparator + locationOf(ExternalSearch.class);
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", library, file.toString()))
        .isZero();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-cp", folder + File.pathSeparator + library, name)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r", "");
  }
}
