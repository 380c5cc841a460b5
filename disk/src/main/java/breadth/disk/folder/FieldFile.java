package breadth.disk.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import breadth.disk.block.DamageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32C;

/** A small text file: lines of a name and a value, and last a line with their checksum. */
public record FieldFile(List<String> lines) {
  private static final String CHECKSUM = "crc32c ";

  public static FieldFile read(Storage storage, String file) throws IOException {
    String text;
    try (InputStream in = storage.open(file)) {
      text = new String(in.readAllBytes(), ISO_8859_1);
    }
    List<String> lines = text.lines().toList();
    FieldFile fields = new FieldFile(lines.subList(0, Math.max(0, lines.size() - 1)));
    if (!fields.text(file).lines().toList().equals(lines)) {
      throw new DamageException(file, "it has a wrong checksum");
    }
    return fields;
  }

  /** Writes the file whole or not at all, by way of a draft. */
  public void write(Storage storage, String draft, String file) throws IOException {
    try (OutputStream out = storage.create(draft)) {
      out.write(text(file).getBytes(ISO_8859_1));
    }
    storage.rename(draft, file);
  }

  /** The checksum covers the file's name, so that no file can pass for another. */
  String text(String file) {
    String body = String.join("\n", lines) + "\n";
    CRC32C crc = new CRC32C();
    crc.update((file + "\n" + body).getBytes(ISO_8859_1));
    return body + CHECKSUM + HexFormat.of().toHexDigits((int) crc.getValue()) + "\n";
  }

  List<String> all(String name) {
    return lines.stream()
        .filter(line -> line.startsWith(name + " "))
        .map(line -> line.substring(name.length() + 1))
        .toList();
  }

  public String one(String name) {
    return String.join(" ", all(name));
  }
}
