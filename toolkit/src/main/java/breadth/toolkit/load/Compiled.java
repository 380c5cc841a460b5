package breadth.toolkit.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.rules.Trust;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A puzzle file's classes.
 *
 * @param puzzle the name of the one that is the puzzle
 * @param trust what trying them showed
 */
record Compiled(String puzzle, Map<String, byte[]> classes, Trust trust) {
  /** The zip's entry for the trust. No class has such a name. */
  private static final String TRUST = "trust-level";

  /** A zip with an entry for each class. The same classes always give the same bytes. */
  byte[] zip() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      Map<String, byte[]> entries = new TreeMap<>(classes);
      entries.put(TRUST, trust.name().getBytes(UTF_8));
      for (Map.Entry<String, byte[]> type : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(type.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(type.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Takes the trust out of what {@link #unzip} gave. */
  static Trust removeTrust(Map<String, byte[]> entries) {
    byte[] name = entries.remove(TRUST);
    return name == null ? Trust.UNTRIED : Trust.valueOf(new String(name, UTF_8));
  }

  /** The code of each class in a {@link #zip}, by name. */
  static Map<String, byte[]> unzip(String path, byte[] bytes) {
    Map<String, byte[]> classes = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        classes.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException e) {
      throw new BadPuzzleFile(path + " is damaged: " + e.getMessage());
    }
    return classes;
  }
}
