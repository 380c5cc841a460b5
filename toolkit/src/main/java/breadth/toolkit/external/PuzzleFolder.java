package breadth.toolkit.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.disk.folder.FieldFile;
import breadth.disk.folder.SearchIdentity;
import breadth.disk.folder.SearchRefused;
import breadth.disk.folder.Storage;
import breadth.disk.folder.WorkFolder;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The files that say which puzzle and board a work folder is for, and how its states are packed.
 * There is one for each packing, and the layers belong to the newest. The caller holds the lock.
 */
record PuzzleFolder(Storage storage, PuzzleSource source) {
  private static final String VERSION = "1";
  private static final String DRAFT = "breadth-puzzle.draft";

  /** An empty file. While it is there, the layers are being deleted and must not be used. */
  private static final String STALE = "breadth-puzzle.stale";

  private static String name(int widenings) {
    return "breadth-puzzle-" + widenings + ".txt";
  }

  /** The packing of the stored layers. A folder of another puzzle or board is refused unchanged. */
  <S> Packing<S> open(Packing<S> first) throws IOException {
    List<String> names = storage.list();
    if (!names.contains(name(0))) {
      if (names.contains(WorkFolder.HEADER)) {
        throw SearchIdentity.refusal(storage, "it was not made from a puzzle");
      }
      write(first, name(0));
      return first;
    }
    Packing<S> packing = first;
    requireSame(FieldFile.read(storage, name(0)), packing);
    for (int k = 1; names.contains(name(k)); k++) {
      FieldFile stored = FieldFile.read(storage, name(k));
      packing = packing.widened(misfit(stored));
      requireSame(stored, packing);
    }
    if (names.contains(STALE)) {
      deleteLayers();
    }
    return packing;
  }

  /** Makes this the folder's packing, and deletes the layers of the one before. */
  void widen(Packing<?> wider) throws IOException {
    storage.create(STALE).close();
    write(wider, name(wider.misfits.size()));
    deleteLayers();
  }

  private void deleteLayers() throws IOException {
    storage.takeOver();
    WorkFolder.clear(storage);
    storage.delete(STALE);
  }

  private void write(Packing<?> packing, String name) throws IOException {
    storage.takeOver();
    storage.delete(DRAFT);
    fields(packing).write(storage, DRAFT, name);
  }

  private FieldFile fields(Packing<?> packing) {
    String board = packing.game.query() + "\n" + packing.game.parsedInput().text();
    List<String> lines =
        new ArrayList<>(
            List.of(
                "version " + VERSION,
                "puzzle " + sha256(source.bytes),
                "board " + sha256(board.getBytes(UTF_8)),
                "past-wins " + packing.goesPastWins,
                "packing " + Long.toHexString(packing.checksum())));
    if (!packing.misfits.isEmpty()) {
      long[] key = packing.misfits.get(packing.misfits.size() - 1);
      lines.add(
          "misfit "
              + Arrays.stream(key).mapToObj(Long::toHexString).collect(Collectors.joining(",")));
    }
    return new FieldFile(lines);
  }

  private static long[] misfit(FieldFile stored) {
    return Arrays.stream(stored.one("misfit").split(",", -1))
        .mapToLong(word -> Long.parseUnsignedLong(word, 16))
        .toArray();
  }

  private void requireSame(FieldFile stored, Packing<?> packing) {
    if (!stored.one("version").equals(VERSION)) {
      throw new SearchRefused(storage + " needs a later release of Breadth");
    }
    FieldFile wanted = fields(packing);
    require(stored, wanted, "puzzle", "it is for another puzzle, or the puzzle file has changed");
    require(stored, wanted, "board", "it is for another board");
    require(stored, wanted, "past-wins", "only one of the two has --past-wins");
    require(stored, wanted, "packing", "it had other moves, or the moves in another order");
  }

  private void require(FieldFile stored, FieldFile wanted, String field, String reason) {
    if (!stored.one(field).equals(wanted.one(field))) {
      throw SearchIdentity.refusal(storage, reason);
    }
  }

  private static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
