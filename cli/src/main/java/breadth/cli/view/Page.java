package breadth.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Json;
import breadth.puzzle.art.Fields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Puts the page's sources and its recordings into one file. */
final class Page {
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"breadth view\" />";
  private static final int SIGNATURE_WITHIN = 512;
  private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]* from \"(.+)\";\\R");

  private Page() {}

  static String html(String puzzle, List<String> parcels) {
    String script = link(URI.create("puzzles/" + puzzle + ".js"), new HashSet<>());
    String style = source("colours.css") + source("layout.css");
    return source("page.html")
        .replace("<!-- style -->", "<style>\n" + style + "</style>")
        .replace("<!-- script -->", "<script type=\"module\">\n" + script + "</script>")
        .replace(
            "<!-- parcels -->",
            "<script id=\"parcels\" type=\"text/plain\">\n"
                + String.join("\n", parcels)
                + "\n</script>");
  }

  /** JSON, gzipped, in base64. Users' text gets into a page only so, and cannot become markup. */
  static String pack(Fields fields) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      Json.write(fields, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static boolean isOurs(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(SIGNATURE_WITHIN), UTF_8).contains(SIGNATURE);
    }
  }

  /**
   * A module after those that it imports, each once. They end up in one scope, so no two may
   * declare the same name at their top level.
   */
  private static String link(URI module, Set<URI> linked) {
    if (!linked.add(module)) {
      return "";
    }
    StringBuilder script = new StringBuilder();
    Matcher imports = IMPORT.matcher(source(module.getPath()));
    while (imports.find()) {
      script.append(link(module.resolve(imports.group(1)), linked));
    }
    return script.append(imports.replaceAll("")).append('\n').toString();
  }

  private static String source(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
