package breadth.judge.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import breadth.toolkit.read.Encoding;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The user's programs, copied into a package. */
final class Submissions {
  static final String FOLDER = "submissions/accepted/";

  private Submissions() {}

  static void add(PackageFiles contents, String path, byte[] source) {
    String name = new File(path).getName();
    if (!name.matches("[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]")) {
      throw new PackageRefused(
          "rename "
              + path
              + ": a package's file names have letters and digits, with only _ . - between");
    }
    if (contents.files.containsKey(FOLDER + name)) {
      throw new PackageRefused("two --accepted files are named " + name + "; rename one");
    }
    contents.addGiven(FOLDER + name, tidy(source));
  }

  /** As the format wants text: no byte-order mark, and a line feed alone after every line. */
  static byte[] tidy(byte[] source) {
    try {
      byte[] bytes = Encoding.toUtf8(new ByteArrayInputStream(source)).readAllBytes();
      // One byte to a character, so that no other byte changes, whatever the encoding.
      String text = new String(bytes, ISO_8859_1).replace("\r\n", "\n");
      return (text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
