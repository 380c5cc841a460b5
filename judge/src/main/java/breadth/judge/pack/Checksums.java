package breadth.judge.pack;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What was generated, from which seed and with which options, in the form that {@code sha256sum -c}
 * reads. It is how a later run tells its own files from the user's.
 */
record Checksums(Optional<Long> seed, Map<String, String> sums) {
  static final String FILE = "generated.sha256";

  private static final Pattern SEED = Pattern.compile("# seed (-?\\d{1,19})");

  /** No path that leaves the package matches. */
  private static final Pattern SUM =
      Pattern.compile("(\\p{XDigit}{64})  (\\w[\\w.-]*(/\\w[\\w.-]*)*)");

  static Checksums parse(String file) {
    Optional<Long> seed = Optional.empty();
    Map<String, String> sums = new TreeMap<>();
    for (String line : file.lines().toList()) {
      Matcher seedLine = SEED.matcher(line);
      Matcher sumLine = SUM.matcher(line);
      if (seedLine.matches()) {
        seed = Optional.of(new BigInteger(seedLine.group(1)).longValue());
      } else if (sumLine.matches()) {
        sums.put(sumLine.group(2), sumLine.group(1));
      }
    }
    return new Checksums(seed, sums);
  }

  static String sum(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  boolean lists(String path, byte[] bytes) {
    return sum(bytes).equals(sums.get(path));
  }

  String text(PackageOptions options) {
    StringBuilder text = new StringBuilder();
    seed.ifPresent(number -> text.append("# seed ").append(number).append('\n'));
    text.append(options.line()).append('\n');
    sums.forEach((path, sum) -> text.append(sum).append("  ").append(path).append('\n'));
    return text.toString();
  }
}
