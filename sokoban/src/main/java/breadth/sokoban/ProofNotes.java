package breadth.sokoban;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.sokoban.Finding.Proved;
import breadth.sokoban.solver.Measure;
import breadth.toolkit.draw.PushRoutes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The notes that say what has been proved of a level. Each is a claim, and under it a checksum of
 * the claim and the level, so that it lapses if either is edited. It takes two lines because SOK
 * would read a single one as the next level's title.
 *
 * <p>Users' files hold these, so neither their words nor the checksum may change.
 */
final class ProofNotes {
  private static final String CLAIM = "Proved: ";
  private static final String CHECKSUM = "Breadth checksum: ";
  private static final String VERSION = "v1-";
  private static final int CHECKSUM_BYTES = 8;
  private static final String IMPOSSIBLE = "no route wins";

  private final Warehouse level;
  private final Measure measure;
  private final List<String> claims = new ArrayList<>();

  ProofNotes(Warehouse level, Measure measure, List<String> notes) {
    this.level = level;
    this.measure = measure;
    for (int i = 0; i + 1 < notes.size(); i++) {
      if (isClaim(notes.get(i))) {
        String claim = notes.get(i).strip().substring(CLAIM.length());
        if (notes.get(i + 1).strip().equals(checksum(claim))) {
          claims.add(claim);
        }
      }
    }
  }

  static boolean isClaim(String line) {
    return line.strip().startsWith(CLAIM);
  }

  static boolean isChecksum(String line) {
    return line.startsWith(CHECKSUM);
  }

  /** What the notes prove, if this is the best route that is known. */
  Proved of(Optional<String> route) {
    return Stream.of(Proved.IMPOSSIBLE, Proved.BEST, Proved.FIRST_COST)
        .filter(proved -> claim(new Finding(route, proved)).filter(this::isHeld).isPresent())
        .findFirst()
        .orElse(Proved.NOTHING);
  }

  /** The lines that say what a finding proves, unless the notes say it already. */
  List<String> linesFor(Finding finding) {
    return claim(finding)
        .filter(claim -> !isHeld(claim))
        .map(claim -> List.of(CLAIM + claim, checksum(claim)))
        .orElse(List.of());
  }

  private boolean isHeld(String claim) {
    return claims.stream().anyMatch(held -> held.equals(claim) || held.startsWith(claim + ","));
  }

  private Optional<String> claim(Finding finding) {
    return switch (finding.proved()) {
      case NOTHING -> Optional.empty();
      case IMPOSSIBLE -> finding.route().isEmpty() ? Optional.of(IMPOSSIBLE) : Optional.empty();
      case FIRST_COST -> finding.route().map(route -> fewest(route, false));
      case BEST -> finding.route().map(route -> fewest(route, measure != Measure.PUSHES));
    };
  }

  private String fewest(String route, boolean both) {
    String pushes = "fewest pushes " + PushRoutes.in(route);
    String moves = "fewest moves " + route.length();
    return measure == Measure.MOVES
        ? moves + (both ? ", then " + pushes : "")
        : pushes + (both ? ", then " + moves : "");
  }

  private String checksum(String claim) {
    try {
      byte[] sum =
          MessageDigest.getInstance("SHA-256").digest((level.key() + claim).getBytes(UTF_8));
      return CHECKSUM + VERSION + HexFormat.of().formatHex(sum, 0, CHECKSUM_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
