package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.Range;
import breadth.disk.block.RunReader;
import breadth.disk.engine.Engine;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.LayerPart;
import breadth.disk.folder.LayerRecord;
import breadth.disk.folder.SearchIdentity;
import breadth.disk.folder.WorkFolder;
import breadth.disk.step.MoveFinder;
import breadth.disk.step.MoveLister;
import breadth.disk.step.Sample;
import breadth.search.PackedSpace;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks a folder's layers before they are believed. Code cannot be compared, so to tell whether
 * these rules made them, their moves are listed again.
 */
record FolderCheck(WorkFolder folder, PackedSpace<?> space, Engine engine) {
  /** Shallow layers go first, so that other rules are refused before they meet a strange state. */
  void checkSamples() {
    for (int depth = 0; depth + 1 < folder.layers(); depth++) {
      long checksum = Sample.ofMoves(folder.layer(depth).parts(), space).checksum();
      requireSame(checksum, folder.layer(depth + 1).sampleMoves(), depth);
    }
  }

  void checkFiles() throws IOException {
    LayerFiles files = folder.files();
    List<LayerPart> parts = folder.held();
    int tasks = Math.min(parts.size(), engine.capacity().tasks());
    engine.run(
        tasks,
        (task, monitor) -> {
          for (int k = task; k < parts.size(); k += tasks) {
            try (RunReader run = files.open(parts.get(k), monitor)) {
              run.checkWholeFile();
            }
          }
          return List.of();
        });
  }

  void checkEveryMove(int depth) throws IOException {
    if (!folder.holds(depth)) {
      throw new IllegalStateException(
          ("%s keeps only its last layers, so the rules cannot be checked against depth %d. If"
                  + " they are the rules that filled it, add withUnchangedRules(). If not, name a"
                  + " new folder")
              .formatted(folder.files().storage(), depth));
    }
    // A task may be sent to another machine, so it must not hold this object.
    PackedSpace<?> rules = space;
    LayerFiles files = folder.files();
    List<LayerPart> parts = folder.layer(depth).parts();
    List<Long> checksums =
        engine.run(
            parts.size(),
            (part, monitor) -> {
              MoveLister lister = new MoveLister(rules);
              try (Cursor states = files.read(List.of(parts.get(part)), Range.ALL, monitor)) {
                while (states.fill()) {
                  monitor.check();
                  lister.listBatch(states);
                }
              }
              return List.of(lister.checksum());
            });
    long checksum = checksums.stream().mapToLong(Long::longValue).sum();
    requireSame(checksum, folder.layer(depth + 1).moves(), depth);
  }

  private void requireSame(long checksum, long stored, int depth) {
    if (checksum != stored) {
      throw SearchIdentity.refusal(
          folder.files().storage(), "its rules gave other moves at depth " + depth);
    }
  }

  /** Throws unless every move that led to this many layers is known to have a reverse. */
  void checkReversible(int layers) {
    List<LayerRecord> all = IntStream.range(0, folder.layers()).mapToObj(folder::layer).toList();
    if (all.get(all.size() - 1).size() == 0) {
      if (all.stream().mapToLong(LayerRecord::moves).sum() != 0) {
        throw MoveFinder.oneWay("some move");
      }
    } else if (!all.stream().limit(layers).skip(1).allMatch(LayerRecord::isReversible)) {
      throw new IllegalStateException(
          folder.files().storage()
              + " holds a census that was begun with no last depth, so only its end can show that"
              + " every move has a reverse. Let it finish, or name a new folder for this depth");
    }
  }
}
