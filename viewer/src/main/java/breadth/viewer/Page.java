package breadth.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.draw.Json;
import breadth.toolkit.draw.JsonFields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Puts the page's sources and its recordings into one file. */
public final class Page {
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"breadth view\" />";
  private static final int SIGNATURE_WITHIN = 512;
  private static final Pattern IMPORT = Pattern.compile(" from \"#(.+)\";");

  private Page() {}

  /** The page for {@code puzzles/SCRIPT.js}. */
  static String html(String script, List<String> packed) {
    String main = "puzzles/" + script + ".js";
    Map<String, String> modules = new TreeMap<>();
    collect(main, modules);
    String recordings = String.join("\n", packed);
    // Only what bears the nonce may run. A digest, unlike a random one, gives the same page twice.
    String nonce = UUID.nameUUIDFromBytes(recordings.getBytes(UTF_8)).toString();
    return source("page.html")
        .replace("NONCE", nonce)
        .replace(
            "<!-- style -->",
            "<style nonce=\"%s\">\n%s%s</style>"
                .formatted(nonce, source("colours.css"), source("layout.css")))
        .replace(
            "<!-- scripts -->",
            """
            <script id="recordings" type="text/plain">
            %s
            </script>
            <script type="importmap" nonce="%s">%s</script>
            <script type="module" nonce="%s">import "#%s";</script>
            """
                .formatted(recordings, nonce, importMap(modules), nonce, main));
  }

  /** JSON, gzipped, in base64. Users' text gets into a page only so, and cannot become markup. */
  static String pack(JsonFields fields) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      Json.write(fields, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  public static boolean isOurs(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(SIGNATURE_WITHIN), UTF_8).contains(SIGNATURE);
    }
  }

  /** Adds the source of a module, and of all that it needs, under their names. */
  private static void collect(String name, Map<String, String> modules) {
    if (!modules.containsKey(name)) {
      String code = source(name);
      modules.put(name, code);
      IMPORT.matcher(code).results().forEach(imported -> collect(imported.group(1), modules));
    }
  }

  /** Gives each module, unchanged, as a data: URL. The last line names it in stack traces. */
  private static String importMap(Map<String, String> modules) {
    StringJoiner map = new StringJoiner(",\n", "{\"imports\": {\n", "\n}}");
    modules.forEach(
        (name, code) -> {
          byte[] named = (code + "//# sourceURL=" + name).getBytes(UTF_8);
          String base64 = Base64.getEncoder().encodeToString(named);
          map.add("\"#%s\": \"data:text/javascript;base64,%s\"".formatted(name, base64));
        });
    return map.toString();
  }

  /** A puzzle in another jar may keep its script in this same folder of the class path. */
  private static String source(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
